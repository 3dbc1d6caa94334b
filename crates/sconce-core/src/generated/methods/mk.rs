// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Multiplies an `[n, m]` matrix by the `[m, p]` matrix `mat2`, without broadcasting.
    ///
    /// `mm(Tensor self, Tensor mat2) -> Tensor`, in every release.
    #[inline]
    pub fn mm(&self, mat2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mm, (self.raw(), mat2.raw())) }
    }

    /// Like [`mm`](Self::mm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm(&self, mat2: &Tensor) -> Tensor {
        must(self.mm(mat2))
    }

    /// Multiplies by the matrix `mat2`, giving `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    ///
    /// `mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`, in every release.
    #[doc(alias = "mm")]
    #[doc(alias = "mm.dtype")]
    #[inline]
    pub fn mm_dtype(&self, mat2: &Tensor, out_dtype: DType) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mm_dtype, (self.raw(), mat2.raw(), out_dtype.raw())) }
    }

    /// Like [`mm_dtype`](Self::mm_dtype), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm_dtype(&self, mat2: &Tensor, out_dtype: DType) -> Tensor {
        must(self.mm_dtype(mat2, out_dtype))
    }

    /// Multiplies by the matrix `mat2`, giving `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel. Writes to `out`.
    ///
    /// `mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "mm")]
    #[doc(alias = "mm.dtype_out")]
    #[inline]
    pub fn mm_dtype_out(
        &self,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::mm_dtype_out,
                (self.raw(), mat2.raw(), out_dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`mm_dtype_out`](Self::mm_dtype_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm_dtype_out(&self, mat2: &Tensor, out_dtype: DType, out: &mut Tensor) {
        must(self.mm_dtype_out(mat2, out_dtype, out))
    }

    /// Multiplies an `[n, m]` matrix by the `[m, p]` matrix `mat2`, without broadcasting. Writes to `out`.
    ///
    /// `mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "mm")]
    #[doc(alias = "mm.out")]
    #[inline]
    pub fn mm_out(&self, mat2: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mm_out, (self.raw(), mat2.raw(), out.raw_mut())) }
    }

    /// Like [`mm_out`](Self::mm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm_out(&self, mat2: &Tensor, out: &mut Tensor) {
        must(self.mm_out(mat2, out))
    }

    /// Finds the most frequent value along `dim` and one place where it occurs, as `(values, indices)`.
    ///
    /// `mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`mode_with`](Self::mode_with) overrides `dim=-1`, `keepdim=False`.
    #[inline]
    pub fn mode(&self) -> Result<(Tensor, Tensor)> {
        self.mode_with(identity)
    }

    /// Like [`mode`](Self::mode), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode(&self) -> (Tensor, Tensor) {
        must(self.mode())
    }

    /// Like [`mode`](Self::mode), but takes a closure that sets its options.
    #[inline]
    pub fn mode_with(
        &self,
        options: impl FnOnce(options::ModeOptions) -> options::ModeOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::ModeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mode, (self.raw(), options.dim, options.keepdim)) }
    }

    /// Like [`mode_with`](Self::mode_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode_with(
        &self,
        options: impl FnOnce(options::ModeOptions) -> options::ModeOptions,
    ) -> (Tensor, Tensor) {
        must(self.mode_with(options))
    }

    /// Finds the most frequent value along `dim` and one place where it occurs, as `(values, indices)`. Writes to `values`, `indices`.
    ///
    /// `mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`mode_out_with`](Self::mode_out_with) overrides `dim=-1`, `keepdim=False`.
    #[doc(alias = "mode")]
    #[doc(alias = "mode.values")]
    #[inline]
    pub fn mode_out(&self, values: &mut Tensor, indices: &mut Tensor) -> Result<()> {
        self.mode_out_with(values, indices, identity)
    }

    /// Like [`mode_out`](Self::mode_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode_out(&self, values: &mut Tensor, indices: &mut Tensor) {
        must(self.mode_out(values, indices))
    }

    /// Like [`mode_out`](Self::mode_out), but takes a closure that sets its options.
    #[inline]
    pub fn mode_out_with(
        &self,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::ModeOutOptions) -> options::ModeOutOptions,
    ) -> Result<()> {
        let options = options(options::ModeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::mode_values,
                (
                    self.raw(),
                    options.dim,
                    options.keepdim,
                    values.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Like [`mode_out_with`](Self::mode_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode_out_with(
        &self,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::ModeOutOptions) -> options::ModeOutOptions,
    ) {
        must(self.mode_out_with(values, indices, options))
    }

    /// Views the tensor with the dimensions at `source` moved to `destination`. Same as `movedim`.
    ///
    /// `moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)`, in every release.
    #[doc(alias = "moveaxis.int")]
    #[inline]
    pub fn moveaxis(&self, source: i64, destination: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::moveaxis_int, (self.raw(), source, destination)) }
    }

    /// Like [`moveaxis`](Self::moveaxis), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_moveaxis(&self, source: i64, destination: i64) -> Tensor {
        must(self.moveaxis(source, destination))
    }

    /// Views the tensor with the dimensions at `source` moved to `destination`. Same as `movedim`.
    ///
    /// `moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`, in every release.
    #[doc(alias = "moveaxis")]
    #[doc(alias = "moveaxis.intlist")]
    #[inline]
    pub fn moveaxis_list(
        &self,
        source: impl IntList,
        destination: impl IntList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::moveaxis_intlist,
                (self.raw(), source.ints().raw(), destination.ints().raw()),
            )
        }
    }

    /// Like [`moveaxis_list`](Self::moveaxis_list), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_moveaxis_list(
        &self,
        source: impl IntList,
        destination: impl IntList,
    ) -> Tensor {
        must(self.moveaxis_list(source, destination))
    }

    /// Views the tensor with dimension `source` moved to position `destination`, the rest keeping their order.
    ///
    /// `movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)`, in every release.
    #[doc(alias = "movedim.int")]
    #[inline]
    pub fn movedim(&self, source: i64, destination: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::movedim_int, (self.raw(), source, destination)) }
    }

    /// Like [`movedim`](Self::movedim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_movedim(&self, source: i64, destination: i64) -> Tensor {
        must(self.movedim(source, destination))
    }

    /// Views the tensor with each dimension in `source` moved to the matching position in `destination`, the rest keeping their order.
    ///
    /// `movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`, in every release.
    #[doc(alias = "movedim")]
    #[doc(alias = "movedim.intlist")]
    #[inline]
    pub fn movedim_list(
        &self,
        source: impl IntList,
        destination: impl IntList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::movedim_intlist,
                (self.raw(), source.ints().raw(), destination.ints().raw()),
            )
        }
    }

    /// Like [`movedim_list`](Self::movedim_list), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_movedim_list(
        &self,
        source: impl IntList,
        destination: impl IntList,
    ) -> Tensor {
        must(self.movedim_list(source, destination))
    }

    /// Measures the squared difference from `target`, averaged over all elements by default.
    ///
    /// `mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`, in every release.
    /// [`mse_loss_with`](Self::mse_loss_with) overrides `reduction=Mean`.
    #[inline]
    pub fn mse_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.mse_loss_with(target, identity)
    }

    /// Like [`mse_loss`](Self::mse_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss(&self, target: &Tensor) -> Tensor {
        must(self.mse_loss(target))
    }

    /// Like [`mse_loss`](Self::mse_loss), but takes a closure that sets its options.
    #[inline]
    pub fn mse_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::MseLossOptions) -> options::MseLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::MseLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::mse_loss, (self.raw(), target.raw(), options.reduction.raw()))
        }
    }

    /// Like [`mse_loss_with`](Self::mse_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::MseLossOptions) -> options::MseLossOptions,
    ) -> Tensor {
        must(self.mse_loss_with(target, options))
    }

    /// Measures the squared difference from `target`, averaged over all elements by default. Writes to `out`.
    ///
    /// `mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`mse_loss_out_with`](Self::mse_loss_out_with) overrides `reduction=Mean`.
    #[doc(alias = "mse_loss")]
    #[doc(alias = "mse_loss.out")]
    #[inline]
    pub fn mse_loss_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.mse_loss_out_with(target, out, identity)
    }

    /// Like [`mse_loss_out`](Self::mse_loss_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.mse_loss_out(target, out))
    }

    /// Like [`mse_loss_out`](Self::mse_loss_out), but takes a closure that sets its options.
    #[inline]
    pub fn mse_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::MseLossOutOptions) -> options::MseLossOutOptions,
    ) -> Result<()> {
        let options = options(options::MseLossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::mse_loss_out,
                (self.raw(), target.raw(), options.reduction.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`mse_loss_out_with`](Self::mse_loss_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::MseLossOutOptions) -> options::MseLossOutOptions,
    ) {
        must(self.mse_loss_out_with(target, out, options))
    }

    /// Sorts ascending along the first dimension, giving the values only.
    ///
    /// `msort(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn msort(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::msort, (self.raw(),)) }
    }

    /// Like [`msort`](Self::msort), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_msort(&self) -> Tensor {
        must(self.msort())
    }

    /// Sorts ascending along the first dimension, giving the values only. Writes to `out`.
    ///
    /// `msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "msort")]
    #[doc(alias = "msort.out")]
    #[inline]
    pub fn msort_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::msort_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`msort_out`](Self::msort_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_msort_out(&self, out: &mut Tensor) {
        must(self.msort_out(out))
    }

    /// Views the tensor with its last two dimensions swapped, transposing each matrix of a batch.
    ///
    /// `mT(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias = "mT")]
    #[inline]
    pub fn mt(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mT, (self.raw(),)) }
    }

    /// Like [`mt`](Self::mt), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mt(&self) -> Tensor {
        must(self.mt())
    }

    /// Multiplies each element by `other`.
    ///
    /// `mul.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "mul")]
    #[doc(alias = "mul.Scalar")]
    #[inline]
    pub fn mul_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mul_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`mul_scalar`](Self::mul_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.mul_scalar(other))
    }

    /// Multiplies by `other`, element by element.
    ///
    /// `mul.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "mul.Tensor")]
    #[inline]
    pub fn mul(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mul_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`mul`](Self::mul), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul(&self, other: &Tensor) -> Tensor {
        must(self.mul(other))
    }

    /// Multiplies each element by `other`. In place.
    ///
    /// `mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "mul_")]
    #[doc(alias = "mul_.Scalar")]
    #[inline]
    pub fn mul_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::mul__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`mul_scalar_`](Self::mul_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.mul_scalar_(other))
    }

    /// Multiplies by `other`, element by element. In place.
    ///
    /// `mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "mul_.Tensor")]
    #[inline]
    pub fn mul_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::mul__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`mul_`](Self::mul_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_(&mut self, other: &Tensor) -> &mut Self {
        must(self.mul_(other))
    }

    /// Multiplies each element by `other`. Writes to `out`.
    ///
    /// `mul.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "mul")]
    #[doc(alias = "mul.Scalar_out")]
    #[inline]
    pub fn mul_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::mul_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`mul_scalar_out`](Self::mul_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.mul_scalar_out(other, out))
    }

    /// Multiplies by `other`, element by element. Writes to `out`.
    ///
    /// `mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "mul")]
    #[doc(alias = "mul.out")]
    #[inline]
    pub fn mul_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mul_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`mul_out`](Self::mul_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.mul_out(other, out))
    }

    /// Sums `max(0, margin - x[target] + x[i])^p` over the wrong classes `i` of each row of scores and divides by the number of classes. `p` is 1 or 2.
    ///
    /// `multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor`, in every release.
    /// [`multi_margin_loss_with`](Self::multi_margin_loss_with) overrides `p=1`, `margin=1`, `weight=None`, `reduction=Mean`.
    #[inline]
    pub fn multi_margin_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.multi_margin_loss_with(target, identity)
    }

    /// Like [`multi_margin_loss`](Self::multi_margin_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss(&self, target: &Tensor) -> Tensor {
        must(self.multi_margin_loss(target))
    }

    /// Like [`multi_margin_loss`](Self::multi_margin_loss), but takes a closure that sets its options.
    #[inline]
    pub fn multi_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::MultiMarginLossOptions,
        ) -> options::MultiMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::MultiMarginLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multi_margin_loss,
                (
                    self.raw(),
                    target.raw(),
                    options.p.raw(),
                    options.margin.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                ),
            )
        }
    }

    /// Like [`multi_margin_loss_with`](Self::multi_margin_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::MultiMarginLossOptions,
        ) -> options::MultiMarginLossOptions,
    ) -> Tensor {
        must(self.multi_margin_loss_with(target, options))
    }

    /// Sums `max(0, margin - x[target] + x[i])^p` over the wrong classes `i` of each row of scores and divides by the number of classes. `p` is 1 or 2. Writes to `out`.
    ///
    /// `multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`multi_margin_loss_out_with`](Self::multi_margin_loss_out_with) overrides `p=1`, `margin=1`, `weight=None`, `reduction=Mean`.
    #[doc(alias = "multi_margin_loss")]
    #[doc(alias = "multi_margin_loss.out")]
    #[inline]
    pub fn multi_margin_loss_out(
        &self,
        target: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.multi_margin_loss_out_with(target, out, identity)
    }

    /// Like [`multi_margin_loss_out`](Self::multi_margin_loss_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.multi_margin_loss_out(target, out))
    }

    /// Like [`multi_margin_loss_out`](Self::multi_margin_loss_out), but takes a closure that sets its options.
    #[inline]
    pub fn multi_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultiMarginLossOutOptions,
        ) -> options::MultiMarginLossOutOptions,
    ) -> Result<()> {
        let options = options(options::MultiMarginLossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multi_margin_loss_out,
                (
                    self.raw(),
                    target.raw(),
                    options.p.raw(),
                    options.margin.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`multi_margin_loss_out_with`](Self::multi_margin_loss_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultiMarginLossOutOptions,
        ) -> options::MultiMarginLossOutOptions,
    ) {
        must(self.multi_margin_loss_out_with(target, out, options))
    }

    /// Sums `max(0, 1 - x[j] + x[i])` over each row's right classes `j` and wrong classes `i` and divides by the number of classes. Each row of `target` lists the right classes, ended by -1.
    ///
    /// `multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`, in every release.
    /// [`multilabel_margin_loss_with`](Self::multilabel_margin_loss_with) overrides `reduction=Mean`.
    #[inline]
    pub fn multilabel_margin_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.multilabel_margin_loss_with(target, identity)
    }

    /// Like [`multilabel_margin_loss`](Self::multilabel_margin_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss(&self, target: &Tensor) -> Tensor {
        must(self.multilabel_margin_loss(target))
    }

    /// Like [`multilabel_margin_loss`](Self::multilabel_margin_loss), but takes a closure that sets its options.
    #[inline]
    pub fn multilabel_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::MultilabelMarginLossOptions,
        ) -> options::MultilabelMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::MultilabelMarginLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multilabel_margin_loss,
                (self.raw(), target.raw(), options.reduction.raw()),
            )
        }
    }

    /// Like [`multilabel_margin_loss_with`](Self::multilabel_margin_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::MultilabelMarginLossOptions,
        ) -> options::MultilabelMarginLossOptions,
    ) -> Tensor {
        must(self.multilabel_margin_loss_with(target, options))
    }

    /// Sums `max(0, 1 - x[j] + x[i])` over each row's right classes `j` and wrong classes `i` and divides by the number of classes. Each row of `target` lists the right classes, ended by -1. Writes to `out`.
    ///
    /// `multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`multilabel_margin_loss_out_with`](Self::multilabel_margin_loss_out_with) overrides `reduction=Mean`.
    #[doc(alias = "multilabel_margin_loss")]
    #[doc(alias = "multilabel_margin_loss.out")]
    #[inline]
    pub fn multilabel_margin_loss_out(
        &self,
        target: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.multilabel_margin_loss_out_with(target, out, identity)
    }

    /// Like [`multilabel_margin_loss_out`](Self::multilabel_margin_loss_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.multilabel_margin_loss_out(target, out))
    }

    /// Like [`multilabel_margin_loss_out`](Self::multilabel_margin_loss_out), but takes a closure that sets its options.
    #[inline]
    pub fn multilabel_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultilabelMarginLossOutOptions,
        ) -> options::MultilabelMarginLossOutOptions,
    ) -> Result<()> {
        let options = options(options::MultilabelMarginLossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multilabel_margin_loss_out,
                (self.raw(), target.raw(), options.reduction.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`multilabel_margin_loss_out_with`](Self::multilabel_margin_loss_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultilabelMarginLossOutOptions,
        ) -> options::MultilabelMarginLossOutOptions,
    ) {
        must(self.multilabel_margin_loss_out_with(target, out, options))
    }

    /// Draws `num_samples` int64 indices from a vector of non-negative weights, or from each row of a matrix; the weights need not sum to 1. No index repeats within a row unless `replacement` is set.
    ///
    /// `multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`multinomial_with`](Self::multinomial_with) overrides `replacement=False`, `generator=None`.
    #[inline]
    pub fn multinomial(&self, num_samples: i64) -> Result<Tensor> {
        self.multinomial_with(num_samples, identity)
    }

    /// Like [`multinomial`](Self::multinomial), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial(&self, num_samples: i64) -> Tensor {
        must(self.multinomial(num_samples))
    }

    /// Like [`multinomial`](Self::multinomial), but takes a closure that sets its options.
    #[inline]
    pub fn multinomial_with(
        &self,
        num_samples: i64,
        options: impl FnOnce(options::MultinomialOptions) -> options::MultinomialOptions,
    ) -> Result<Tensor> {
        let options = options(options::MultinomialOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multinomial,
                (self.raw(), num_samples, options.replacement, options.generator.raw()),
            )
        }
    }

    /// Like [`multinomial_with`](Self::multinomial_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial_with(
        &self,
        num_samples: i64,
        options: impl FnOnce(options::MultinomialOptions) -> options::MultinomialOptions,
    ) -> Tensor {
        must(self.multinomial_with(num_samples, options))
    }

    /// Draws `num_samples` int64 indices from a vector of non-negative weights, or from each row of a matrix; the weights need not sum to 1. No index repeats within a row unless `replacement` is set. Writes to `out`.
    ///
    /// `multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`multinomial_out_with`](Self::multinomial_out_with) overrides `replacement=False`, `generator=None`.
    #[doc(alias = "multinomial")]
    #[doc(alias = "multinomial.out")]
    #[inline]
    pub fn multinomial_out(&self, num_samples: i64, out: &mut Tensor) -> Result<()> {
        self.multinomial_out_with(num_samples, out, identity)
    }

    /// Like [`multinomial_out`](Self::multinomial_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial_out(&self, num_samples: i64, out: &mut Tensor) {
        must(self.multinomial_out(num_samples, out))
    }

    /// Like [`multinomial_out`](Self::multinomial_out), but takes a closure that sets its options.
    #[inline]
    pub fn multinomial_out_with(
        &self,
        num_samples: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultinomialOutOptions,
        ) -> options::MultinomialOutOptions,
    ) -> Result<()> {
        let options = options(options::MultinomialOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multinomial_out,
                (
                    self.raw(),
                    num_samples,
                    options.replacement,
                    options.generator.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`multinomial_out_with`](Self::multinomial_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial_out_with(
        &self,
        num_samples: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultinomialOutOptions,
        ) -> options::MultinomialOutOptions,
    ) {
        must(self.multinomial_out_with(num_samples, out, options))
    }

    /// Multiplies each element by `other`. Same as `mul`.
    ///
    /// `multiply.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "multiply")]
    #[doc(alias = "multiply.Scalar")]
    #[inline]
    pub fn multiply_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::multiply_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`multiply_scalar`](Self::multiply_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.multiply_scalar(other))
    }

    /// Multiplies each element by `other`. Same as `mul`.
    ///
    /// `multiply.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "multiply.Tensor")]
    #[inline]
    pub fn multiply(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::multiply_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`multiply`](Self::multiply), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply(&self, other: &Tensor) -> Tensor {
        must(self.multiply(other))
    }

    /// Multiplies each element by `other`. Same as `mul`. In place.
    ///
    /// `multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "multiply_")]
    #[doc(alias = "multiply_.Scalar")]
    #[inline]
    pub fn multiply_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::multiply__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`multiply_scalar_`](Self::multiply_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.multiply_scalar_(other))
    }

    /// Multiplies each element by `other`. Same as `mul`. In place.
    ///
    /// `multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "multiply_.Tensor")]
    #[inline]
    pub fn multiply_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::multiply__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`multiply_`](Self::multiply_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_(&mut self, other: &Tensor) -> &mut Self {
        must(self.multiply_(other))
    }

    /// Multiplies each element by `other`. Same as `mul`. Writes to `out`.
    ///
    /// `multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "multiply")]
    #[doc(alias = "multiply.out")]
    #[inline]
    pub fn multiply_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::multiply_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`multiply_out`](Self::multiply_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.multiply_out(other, out))
    }

    /// Multiplies an `[n, m]` matrix by the vector `vec` of length `m`.
    ///
    /// `mv(Tensor self, Tensor vec) -> Tensor`, in every release.
    #[inline]
    pub fn mv(&self, vec: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mv, (self.raw(), vec.raw())) }
    }

    /// Like [`mv`](Self::mv), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mv(&self, vec: &Tensor) -> Tensor {
        must(self.mv(vec))
    }

    /// Multiplies an `[n, m]` matrix by the vector `vec` of length `m`. Writes to `out`.
    ///
    /// `mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "mv")]
    #[doc(alias = "mv.out")]
    #[inline]
    pub fn mv_out(&self, vec: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mv_out, (self.raw(), vec.raw(), out.raw_mut())) }
    }

    /// Like [`mv_out`](Self::mv_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mv_out(&self, vec: &Tensor, out: &mut Tensor) {
        must(self.mv_out(vec, out))
    }

    /// Takes the logarithm of the multivariate gamma function of dimension `p` at each element. It is defined for elements above `(p - 1) / 2`.
    ///
    /// `mvlgamma(Tensor self, int p) -> Tensor`, in every release.
    #[inline]
    pub fn mvlgamma(&self, p: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mvlgamma, (self.raw(), p)) }
    }

    /// Like [`mvlgamma`](Self::mvlgamma), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mvlgamma(&self, p: i64) -> Tensor {
        must(self.mvlgamma(p))
    }

    /// Takes the logarithm of the multivariate gamma function of dimension `p` at each element. It is defined for elements above `(p - 1) / 2`. In place.
    ///
    /// `mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn mvlgamma_(&mut self, p: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::mvlgamma_, (self.raw_mut(), p)) }?;
        Ok(self)
    }

    /// Like [`mvlgamma_`](Self::mvlgamma_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mvlgamma_(&mut self, p: i64) -> &mut Self {
        must(self.mvlgamma_(p))
    }

    /// Takes the logarithm of the multivariate gamma function of dimension `p` at each element. It is defined for elements above `(p - 1) / 2`. Writes to `out`.
    ///
    /// `mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "mvlgamma")]
    #[doc(alias = "mvlgamma.out")]
    #[inline]
    pub fn mvlgamma_out(&self, p: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mvlgamma_out, (self.raw(), p, out.raw_mut())) }
    }

    /// Like [`mvlgamma_out`](Self::mvlgamma_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mvlgamma_out(&self, p: i64, out: &mut Tensor) {
        must(self.mvlgamma_out(p, out))
    }
}
