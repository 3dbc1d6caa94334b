// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Multiplies a sparse COO matrix by the dense `mat2`, giving a sparse matrix.
    ///
    /// `smm(Tensor self, Tensor mat2) -> Tensor`, in every release.
    #[inline]
    pub fn smm(&self, mat2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::smm, (self.raw(), mat2.raw())) }
    }

    /// Like [`smm`](Self::smm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smm(&self, mat2: &Tensor) -> Tensor {
        must(self.smm(mat2))
    }

    /// Measures each difference `d` from `target` as `d^2 / (2 * beta)` where `abs(d) < beta`, and as `abs(d) - beta / 2` elsewhere.
    ///
    /// `smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor`, in every release.
    /// [`smooth_l1_loss_with`](Self::smooth_l1_loss_with) overrides `reduction=Mean`, `beta=1.0`.
    #[inline]
    pub fn smooth_l1_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.smooth_l1_loss_with(target, identity)
    }

    /// Like [`smooth_l1_loss`](Self::smooth_l1_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss(&self, target: &Tensor) -> Tensor {
        must(self.smooth_l1_loss(target))
    }

    /// Like [`smooth_l1_loss`](Self::smooth_l1_loss), but takes a closure that sets its options.
    #[inline]
    pub fn smooth_l1_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::SmoothL1LossOptions,
        ) -> options::SmoothL1LossOptions,
    ) -> Result<Tensor> {
        let options = options(options::SmoothL1LossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::smooth_l1_loss,
                (self.raw(), target.raw(), options.reduction.raw(), options.beta),
            )
        }
    }

    /// Like [`smooth_l1_loss_with`](Self::smooth_l1_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::SmoothL1LossOptions,
        ) -> options::SmoothL1LossOptions,
    ) -> Tensor {
        must(self.smooth_l1_loss_with(target, options))
    }

    /// Measures each difference `d` from `target` as `d^2 / (2 * beta)` where `abs(d) < beta`, and as `abs(d) - beta / 2` elsewhere. Writes to `out`.
    ///
    /// `smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`smooth_l1_loss_out_with`](Self::smooth_l1_loss_out_with) overrides `reduction=Mean`, `beta=1.0`.
    #[doc(alias = "smooth_l1_loss")]
    #[doc(alias = "smooth_l1_loss.out")]
    #[inline]
    pub fn smooth_l1_loss_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.smooth_l1_loss_out_with(target, out, identity)
    }

    /// Like [`smooth_l1_loss_out`](Self::smooth_l1_loss_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.smooth_l1_loss_out(target, out))
    }

    /// Like [`smooth_l1_loss_out`](Self::smooth_l1_loss_out), but takes a closure that sets its options.
    #[inline]
    pub fn smooth_l1_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SmoothL1LossOutOptions,
        ) -> options::SmoothL1LossOutOptions,
    ) -> Result<()> {
        let options = options(options::SmoothL1LossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::smooth_l1_loss_out,
                (
                    self.raw(),
                    target.raw(),
                    options.reduction.raw(),
                    options.beta,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`smooth_l1_loss_out_with`](Self::smooth_l1_loss_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SmoothL1LossOutOptions,
        ) -> options::SmoothL1LossOutOptions,
    ) {
        must(self.smooth_l1_loss_out_with(target, out, options))
    }

    /// Computes `log(1 + exp(-target * self))` for targets of 1 or -1.
    ///
    /// `soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`, in every release.
    /// [`soft_margin_loss_with`](Self::soft_margin_loss_with) overrides `reduction=Mean`.
    #[inline]
    pub fn soft_margin_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.soft_margin_loss_with(target, identity)
    }

    /// Like [`soft_margin_loss`](Self::soft_margin_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss(&self, target: &Tensor) -> Tensor {
        must(self.soft_margin_loss(target))
    }

    /// Like [`soft_margin_loss`](Self::soft_margin_loss), but takes a closure that sets its options.
    #[inline]
    pub fn soft_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::SoftMarginLossOptions,
        ) -> options::SoftMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::SoftMarginLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::soft_margin_loss,
                (self.raw(), target.raw(), options.reduction.raw()),
            )
        }
    }

    /// Like [`soft_margin_loss_with`](Self::soft_margin_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::SoftMarginLossOptions,
        ) -> options::SoftMarginLossOptions,
    ) -> Tensor {
        must(self.soft_margin_loss_with(target, options))
    }

    /// Computes `log(1 + exp(-target * self))` for targets of 1 or -1. Writes to `out`.
    ///
    /// `soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`soft_margin_loss_out_with`](Self::soft_margin_loss_out_with) overrides `reduction=Mean`.
    #[doc(alias = "soft_margin_loss")]
    #[doc(alias = "soft_margin_loss.out")]
    #[inline]
    pub fn soft_margin_loss_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.soft_margin_loss_out_with(target, out, identity)
    }

    /// Like [`soft_margin_loss_out`](Self::soft_margin_loss_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.soft_margin_loss_out(target, out))
    }

    /// Like [`soft_margin_loss_out`](Self::soft_margin_loss_out), but takes a closure that sets its options.
    #[inline]
    pub fn soft_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SoftMarginLossOutOptions,
        ) -> options::SoftMarginLossOutOptions,
    ) -> Result<()> {
        let options = options(options::SoftMarginLossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::soft_margin_loss_out,
                (self.raw(), target.raw(), options.reduction.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`soft_margin_loss_out_with`](Self::soft_margin_loss_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SoftMarginLossOutOptions,
        ) -> options::SoftMarginLossOutOptions,
    ) {
        must(self.soft_margin_loss_out_with(target, out, options))
    }

    /// Exponentiates the elements and scales them to sum to 1 along `dim`. With `dtype`, the tensor is converted first.
    ///
    /// `softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`softmax_with`](Self::softmax_with) overrides `dtype=None`.
    #[doc(alias = "softmax.int")]
    #[inline]
    pub fn softmax(&self, dim: i64) -> Result<Tensor> {
        self.softmax_with(dim, identity)
    }

    /// Like [`softmax`](Self::softmax), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax(&self, dim: i64) -> Tensor {
        must(self.softmax(dim))
    }

    /// Like [`softmax`](Self::softmax), but takes a closure that sets its options.
    #[inline]
    pub fn softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::SoftmaxOptions) -> options::SoftmaxOptions,
    ) -> Result<Tensor> {
        let options = options(options::SoftmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::softmax_int, (self.raw(), dim, options.dtype.raw())) }
    }

    /// Like [`softmax_with`](Self::softmax_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::SoftmaxOptions) -> options::SoftmaxOptions,
    ) -> Tensor {
        must(self.softmax_with(dim, options))
    }

    /// Exponentiates the elements and scales them to sum to 1 along `dim`. With `dtype`, the tensor is converted first. Writes to `out`.
    ///
    /// `softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`softmax_out_with`](Self::softmax_out_with) overrides `dtype=None`.
    #[doc(alias = "softmax")]
    #[doc(alias = "softmax.int_out")]
    #[inline]
    pub fn softmax_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        self.softmax_out_with(dim, out, identity)
    }

    /// Like [`softmax_out`](Self::softmax_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax_out(&self, dim: i64, out: &mut Tensor) {
        must(self.softmax_out(dim, out))
    }

    /// Like [`softmax_out`](Self::softmax_out), but takes a closure that sets its options.
    #[inline]
    pub fn softmax_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::SoftmaxOutOptions) -> options::SoftmaxOutOptions,
    ) -> Result<()> {
        let options = options(options::SoftmaxOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::softmax_int_out,
                (self.raw(), dim, options.dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`softmax_out_with`](Self::softmax_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::SoftmaxOutOptions) -> options::SoftmaxOutOptions,
    ) {
        must(self.softmax_out_with(dim, out, options))
    }

    /// Takes `log(1 + exp(beta * x)) / beta` of each element, or just `x` where `beta * x` exceeds `threshold`.
    ///
    /// `softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor`, in every release.
    /// [`softplus_with`](Self::softplus_with) overrides `beta=1`, `threshold=20`.
    #[inline]
    pub fn softplus(&self) -> Result<Tensor> {
        self.softplus_with(identity)
    }

    /// Like [`softplus`](Self::softplus), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus(&self) -> Tensor {
        must(self.softplus())
    }

    /// Like [`softplus`](Self::softplus), but takes a closure that sets its options.
    #[inline]
    pub fn softplus_with(
        &self,
        options: impl FnOnce(options::SoftplusOptions) -> options::SoftplusOptions,
    ) -> Result<Tensor> {
        let options = options(options::SoftplusOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::softplus,
                (self.raw(), options.beta.raw(), options.threshold.raw()),
            )
        }
    }

    /// Like [`softplus_with`](Self::softplus_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus_with(
        &self,
        options: impl FnOnce(options::SoftplusOptions) -> options::SoftplusOptions,
    ) -> Tensor {
        must(self.softplus_with(options))
    }

    /// Takes `log(1 + exp(beta * x)) / beta` of each element, or just `x` where `beta * x` exceeds `threshold`. Writes to `out`.
    ///
    /// `softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`softplus_out_with`](Self::softplus_out_with) overrides `beta=1`, `threshold=20`.
    #[doc(alias = "softplus")]
    #[doc(alias = "softplus.out")]
    #[inline]
    pub fn softplus_out(&self, out: &mut Tensor) -> Result<()> {
        self.softplus_out_with(out, identity)
    }

    /// Like [`softplus_out`](Self::softplus_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus_out(&self, out: &mut Tensor) {
        must(self.softplus_out(out))
    }

    /// Like [`softplus_out`](Self::softplus_out), but takes a closure that sets its options.
    #[inline]
    pub fn softplus_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::SoftplusOutOptions) -> options::SoftplusOutOptions,
    ) -> Result<()> {
        let options = options(options::SoftplusOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::softplus_out,
                (self.raw(), options.beta.raw(), options.threshold.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`softplus_out_with`](Self::softplus_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::SoftplusOutOptions) -> options::SoftplusOutOptions,
    ) {
        must(self.softplus_out_with(out, options))
    }

    /// Moves each element towards zero by `lambd`, stopping at zero.
    ///
    /// `softshrink(Tensor self, Scalar lambd=0.5) -> Tensor`, in every release.
    /// [`softshrink_with`](Self::softshrink_with) overrides `lambd=0.5`.
    #[inline]
    pub fn softshrink(&self) -> Result<Tensor> {
        self.softshrink_with(identity)
    }

    /// Like [`softshrink`](Self::softshrink), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink(&self) -> Tensor {
        must(self.softshrink())
    }

    /// Like [`softshrink`](Self::softshrink), but takes a closure that sets its options.
    #[inline]
    pub fn softshrink_with(
        &self,
        options: impl FnOnce(options::SoftshrinkOptions) -> options::SoftshrinkOptions,
    ) -> Result<Tensor> {
        let options = options(options::SoftshrinkOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::softshrink, (self.raw(), options.lambd.raw())) }
    }

    /// Like [`softshrink_with`](Self::softshrink_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink_with(
        &self,
        options: impl FnOnce(options::SoftshrinkOptions) -> options::SoftshrinkOptions,
    ) -> Tensor {
        must(self.softshrink_with(options))
    }

    /// Moves each element towards zero by `lambd`, stopping at zero. Writes to `out`.
    ///
    /// `softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`softshrink_out_with`](Self::softshrink_out_with) overrides `lambd=0.5`.
    #[doc(alias = "softshrink")]
    #[doc(alias = "softshrink.out")]
    #[inline]
    pub fn softshrink_out(&self, out: &mut Tensor) -> Result<()> {
        self.softshrink_out_with(out, identity)
    }

    /// Like [`softshrink_out`](Self::softshrink_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink_out(&self, out: &mut Tensor) {
        must(self.softshrink_out(out))
    }

    /// Like [`softshrink_out`](Self::softshrink_out), but takes a closure that sets its options.
    #[inline]
    pub fn softshrink_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SoftshrinkOutOptions,
        ) -> options::SoftshrinkOutOptions,
    ) -> Result<()> {
        let options = options(options::SoftshrinkOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::softshrink_out, (self.raw(), options.lambd.raw(), out.raw_mut()))
        }
    }

    /// Like [`softshrink_out_with`](Self::softshrink_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SoftshrinkOutOptions,
        ) -> options::SoftshrinkOutOptions,
    ) {
        must(self.softshrink_out_with(out, options))
    }

    /// Sorts along `dim`, ascending by default and with NaN as the largest value, giving the values and their original indices. Only `stable` guarantees that equal elements keep their order.
    ///
    /// `sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`sort_with`](Self::sort_with) overrides `stable=None`, `descending=False`.
    #[doc(alias = "sort.stable")]
    #[inline]
    pub fn sort(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        self.sort_with(dim, identity)
    }

    /// Like [`sort`](Self::sort), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.sort(dim))
    }

    /// Like [`sort`](Self::sort), but takes a closure that sets its options.
    #[inline]
    pub fn sort_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::SortOptions) -> options::SortOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::SortOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sort_stable,
                (self.raw(), options.stable.raw(), dim, options.descending),
            )
        }
    }

    /// Like [`sort_with`](Self::sort_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::SortOptions) -> options::SortOptions,
    ) -> (Tensor, Tensor) {
        must(self.sort_with(dim, options))
    }

    /// Sorts along `dim`, ascending by default and with NaN as the largest value, giving the values and their original indices. Only `stable` guarantees that equal elements keep their order. Writes to `values`, `indices`.
    ///
    /// `sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`sort_out_with`](Self::sort_out_with) overrides `stable=None`, `descending=False`.
    #[doc(alias = "sort")]
    #[doc(alias = "sort.values_stable")]
    #[inline]
    pub fn sort_out(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.sort_out_with(dim, values, indices, identity)
    }

    /// Like [`sort_out`](Self::sort_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort_out(&self, dim: i64, values: &mut Tensor, indices: &mut Tensor) {
        must(self.sort_out(dim, values, indices))
    }

    /// Like [`sort_out`](Self::sort_out), but takes a closure that sets its options.
    #[inline]
    pub fn sort_out_with(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::SortOutOptions) -> options::SortOutOptions,
    ) -> Result<()> {
        let options = options(options::SortOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sort_values_stable,
                (
                    self.raw(),
                    options.stable.raw(),
                    dim,
                    options.descending,
                    values.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Like [`sort_out_with`](Self::sort_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort_out_with(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::SortOutOptions) -> options::SortOutOptions,
    ) {
        must(self.sort_out_with(dim, values, indices, options))
    }
}
