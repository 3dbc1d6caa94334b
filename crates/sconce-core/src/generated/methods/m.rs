// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Computes `max(0, margin - target * (self - input2))`, where `target` is 1 if `self` should be the larger and -1 otherwise.
    ///
    /// `margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor`, in every release.
    /// [`margin_ranking_loss_with`](Self::margin_ranking_loss_with) overrides `margin=0.0`, `reduction=Mean`.
    #[inline]
    pub fn margin_ranking_loss(
        &self,
        input2: &Tensor,
        target: &Tensor,
    ) -> Result<Tensor> {
        self.margin_ranking_loss_with(input2, target, identity)
    }

    /// Like [`margin_ranking_loss`](Self::margin_ranking_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_margin_ranking_loss(&self, input2: &Tensor, target: &Tensor) -> Tensor {
        must(self.margin_ranking_loss(input2, target))
    }

    /// Like [`margin_ranking_loss`](Self::margin_ranking_loss), but takes a closure that sets its options.
    #[inline]
    pub fn margin_ranking_loss_with(
        &self,
        input2: &Tensor,
        target: &Tensor,
        options: impl FnOnce(
            options::MarginRankingLossOptions,
        ) -> options::MarginRankingLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::MarginRankingLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::margin_ranking_loss,
                (
                    self.raw(),
                    input2.raw(),
                    target.raw(),
                    options.margin,
                    options.reduction.raw(),
                ),
            )
        }
    }

    /// Like [`margin_ranking_loss_with`](Self::margin_ranking_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_margin_ranking_loss_with(
        &self,
        input2: &Tensor,
        target: &Tensor,
        options: impl FnOnce(
            options::MarginRankingLossOptions,
        ) -> options::MarginRankingLossOptions,
    ) -> Tensor {
        must(self.margin_ranking_loss_with(input2, target, options))
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to `value`.
    ///
    /// `masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor`, in every release.
    #[doc(alias = "masked_fill.Scalar")]
    #[inline]
    pub fn masked_fill(
        &self,
        mask: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::masked_fill_Scalar, (self.raw(), mask.raw(), value.into().raw()))
        }
    }

    /// Like [`masked_fill`](Self::masked_fill), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill(&self, mask: &Tensor, value: impl Into<Scalar>) -> Tensor {
        must(self.masked_fill(mask, value))
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to the zero-dimensional `value`.
    ///
    /// `masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor`, in every release.
    #[doc(alias = "masked_fill")]
    #[doc(alias = "masked_fill.Tensor")]
    #[inline]
    pub fn masked_fill_tensor(&self, mask: &Tensor, value: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::masked_fill_Tensor, (self.raw(), mask.raw(), value.raw())) }
    }

    /// Like [`masked_fill_tensor`](Self::masked_fill_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_tensor(&self, mask: &Tensor, value: &Tensor) -> Tensor {
        must(self.masked_fill_tensor(mask, value))
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to `value`. In place.
    ///
    /// `masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)`, in every release.
    #[doc(alias = "masked_fill_.Scalar")]
    #[inline]
    pub fn masked_fill_(
        &mut self,
        mask: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::masked_fill__Scalar,
                (self.raw_mut(), mask.raw(), value.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`masked_fill_`](Self::masked_fill_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_(
        &mut self,
        mask: &Tensor,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.masked_fill_(mask, value))
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to the zero-dimensional `value`. In place.
    ///
    /// `masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)`, in every release.
    #[doc(alias = "masked_fill_")]
    #[doc(alias = "masked_fill_.Tensor")]
    #[inline]
    pub fn masked_fill_tensor_(
        &mut self,
        mask: &Tensor,
        value: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::masked_fill__Tensor, (self.raw_mut(), mask.raw(), value.raw()))
        }?;
        Ok(self)
    }

    /// Like [`masked_fill_tensor_`](Self::masked_fill_tensor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_tensor_(
        &mut self,
        mask: &Tensor,
        value: &Tensor,
    ) -> &mut Self {
        must(self.masked_fill_tensor_(mask, value))
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to `value`. Writes to `out`.
    ///
    /// `masked_fill.Scalar_out(Tensor self, Tensor mask, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "masked_fill")]
    #[doc(alias = "masked_fill.Scalar_out")]
    #[inline]
    pub fn masked_fill_out(
        &self,
        mask: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::masked_fill_Scalar_out,
                (self.raw(), mask.raw(), value.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`masked_fill_out`](Self::masked_fill_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_out(
        &self,
        mask: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.masked_fill_out(mask, value, out))
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to the zero-dimensional `value`. Writes to `out`.
    ///
    /// `masked_fill.Tensor_out(Tensor self, Tensor mask, Tensor value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "masked_fill")]
    #[doc(alias = "masked_fill.Tensor_out")]
    #[inline]
    pub fn masked_fill_tensor_out(
        &self,
        mask: &Tensor,
        value: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::masked_fill_Tensor_out,
                (self.raw(), mask.raw(), value.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`masked_fill_tensor_out`](Self::masked_fill_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_tensor_out(
        &self,
        mask: &Tensor,
        value: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.masked_fill_tensor_out(mask, value, out))
    }

    /// Fills the positions where the bool `mask` is true with successive elements of `source`, in row-major order. `source` needs at least that many elements.
    ///
    /// `masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor`, in every release.
    #[inline]
    pub fn masked_scatter(&self, mask: &Tensor, source: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::masked_scatter, (self.raw(), mask.raw(), source.raw())) }
    }

    /// Like [`masked_scatter`](Self::masked_scatter), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_scatter(&self, mask: &Tensor, source: &Tensor) -> Tensor {
        must(self.masked_scatter(mask, source))
    }

    /// Fills the positions where the bool `mask` is true with successive elements of `source`, in row-major order. `source` needs at least that many elements. In place.
    ///
    /// `masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn masked_scatter_(
        &mut self,
        mask: &Tensor,
        source: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::masked_scatter_, (self.raw_mut(), mask.raw(), source.raw()))
        }?;
        Ok(self)
    }

    /// Like [`masked_scatter_`](Self::masked_scatter_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_scatter_(&mut self, mask: &Tensor, source: &Tensor) -> &mut Self {
        must(self.masked_scatter_(mask, source))
    }

    /// Fills the positions where the bool `mask` is true with successive elements of `source`, in row-major order. `source` needs at least that many elements. Writes to `out`.
    ///
    /// `masked_scatter.out(Tensor self, Tensor mask, Tensor source, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "masked_scatter")]
    #[doc(alias = "masked_scatter.out")]
    #[inline]
    pub fn masked_scatter_out(
        &self,
        mask: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::masked_scatter_out,
                (self.raw(), mask.raw(), source.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`masked_scatter_out`](Self::masked_scatter_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_scatter_out(
        &self,
        mask: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.masked_scatter_out(mask, source, out))
    }

    /// Copies the elements where the bool `mask`, broadcast, is true into a 1-D tensor, in row-major order.
    ///
    /// `masked_select(Tensor self, Tensor mask) -> Tensor`, in every release.
    #[inline]
    pub fn masked_select(&self, mask: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::masked_select, (self.raw(), mask.raw())) }
    }

    /// Like [`masked_select`](Self::masked_select), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_select(&self, mask: &Tensor) -> Tensor {
        must(self.masked_select(mask))
    }

    /// Copies the elements where the bool `mask`, broadcast, is true into a 1-D tensor, in row-major order. Writes to `out`.
    ///
    /// `masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "masked_select")]
    #[doc(alias = "masked_select.out")]
    #[inline]
    pub fn masked_select_out(&self, mask: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::masked_select_out, (self.raw(), mask.raw(), out.raw_mut())) }
    }

    /// Like [`masked_select_out`](Self::masked_select_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_select_out(&self, mask: &Tensor, out: &mut Tensor) {
        must(self.masked_select_out(mask, out))
    }

    /// Multiplies the matrices in the last two dimensions, broadcasting the leading ones. A 1-D operand acts as a row on the left or a column on the right, and that added dimension is dropped again.
    ///
    /// `matmul(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn matmul(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matmul, (self.raw(), other.raw())) }
    }

    /// Like [`matmul`](Self::matmul), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matmul(&self, other: &Tensor) -> Tensor {
        must(self.matmul(other))
    }

    /// Multiplies the matrices in the last two dimensions, broadcasting the leading ones. A 1-D operand acts as a row on the left or a column on the right, and that added dimension is dropped again. Writes to `out`.
    ///
    /// `matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "matmul")]
    #[doc(alias = "matmul.out")]
    #[inline]
    pub fn matmul_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matmul_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`matmul_out`](Self::matmul_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matmul_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.matmul_out(other, out))
    }

    /// Computes the matrix exponential of each square matrix. Same as `linalg_matrix_exp`.
    ///
    /// `matrix_exp(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn matrix_exp(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matrix_exp, (self.raw(),)) }
    }

    /// Like [`matrix_exp`](Self::matrix_exp), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_exp(&self) -> Tensor {
        must(self.matrix_exp())
    }

    /// Views a 2-D tensor as its conjugate transpose.
    ///
    /// `matrix_H(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias = "matrix_H")]
    #[inline]
    pub fn matrix_h(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matrix_H, (self.raw(),)) }
    }

    /// Like [`matrix_h`](Self::matrix_h), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_h(&self) -> Tensor {
        must(self.matrix_h())
    }

    /// Raises each square matrix to the power `n`. Same as `linalg_matrix_power`.
    ///
    /// `matrix_power(Tensor self, int n) -> Tensor`, in every release.
    #[inline]
    pub fn matrix_power(&self, n: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matrix_power, (self.raw(), n)) }
    }

    /// Like [`matrix_power`](Self::matrix_power), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_power(&self, n: i64) -> Tensor {
        must(self.matrix_power(n))
    }

    /// Raises each square matrix to the power `n`. Same as `linalg_matrix_power`. Writes to `out`.
    ///
    /// `matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "matrix_power")]
    #[doc(alias = "matrix_power.out")]
    #[inline]
    pub fn matrix_power_out(&self, n: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matrix_power_out, (self.raw(), n, out.raw_mut())) }
    }

    /// Like [`matrix_power_out`](Self::matrix_power_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_power_out(&self, n: i64, out: &mut Tensor) {
        must(self.matrix_power_out(n, out))
    }

    /// Finds the largest of all elements, as a zero-dimensional tensor. Any NaN makes it NaN, and an empty tensor is an error.
    ///
    /// `max(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn max(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::max, (self.raw(),)) }
    }

    /// Like [`max`](Self::max), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max(&self) -> Tensor {
        must(self.max())
    }

    /// Finds the largest elements along `dim` and their int64 positions, as `(values, indices)`. The first of equal elements wins.
    ///
    /// `max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`max_dim_with`](Self::max_dim_with) overrides `keepdim=False`.
    #[doc(alias = "max")]
    #[doc(alias = "max.dim")]
    #[inline]
    pub fn max_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        self.max_dim_with(dim, identity)
    }

    /// Like [`max_dim`](Self::max_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_dim(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.max_dim(dim))
    }

    /// Like [`max_dim`](Self::max_dim), but takes a closure that sets its options.
    #[inline]
    pub fn max_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::MaxDimOptions) -> options::MaxDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::MaxDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::max_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Like [`max_dim_with`](Self::max_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::MaxDimOptions) -> options::MaxDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.max_dim_with(dim, options))
    }

    /// Takes the larger of the tensor and `other`, element by element. Same as `maximum`.
    ///
    /// `max.other(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "max")]
    #[doc(alias = "max.other")]
    #[inline]
    pub fn max_other(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::max_other, (self.raw(), other.raw())) }
    }

    /// Like [`max_other`](Self::max_other), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_other(&self, other: &Tensor) -> Tensor {
        must(self.max_other(other))
    }

    /// Finds the largest elements along `dim` and their int64 positions, as `(values, indices)`. The first of equal elements wins. Writes to `max`, `max_values`.
    ///
    /// `max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!) max_values) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`max_dim_out_with`](Self::max_dim_out_with) overrides `keepdim=False`.
    #[doc(alias = "max")]
    #[doc(alias = "max.dim_max")]
    #[inline]
    pub fn max_dim_out(
        &self,
        dim: i64,
        max: &mut Tensor,
        max_values: &mut Tensor,
    ) -> Result<()> {
        self.max_dim_out_with(dim, max, max_values, identity)
    }

    /// Like [`max_dim_out`](Self::max_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_dim_out(&self, dim: i64, max: &mut Tensor, max_values: &mut Tensor) {
        must(self.max_dim_out(dim, max, max_values))
    }

    /// Like [`max_dim_out`](Self::max_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn max_dim_out_with(
        &self,
        dim: i64,
        max: &mut Tensor,
        max_values: &mut Tensor,
        options: impl FnOnce(options::MaxDimOutOptions) -> options::MaxDimOutOptions,
    ) -> Result<()> {
        let options = options(options::MaxDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_dim_max,
                (self.raw(), dim, options.keepdim, max.raw_mut(), max_values.raw_mut()),
            )
        }
    }

    /// Like [`max_dim_out_with`](Self::max_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_dim_out_with(
        &self,
        dim: i64,
        max: &mut Tensor,
        max_values: &mut Tensor,
        options: impl FnOnce(options::MaxDimOutOptions) -> options::MaxDimOutOptions,
    ) {
        must(self.max_dim_out_with(dim, max, max_values, options))
    }

    /// Takes the larger of the tensor and `other`, element by element. Same as `maximum`. Writes to `out`.
    ///
    /// `max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "max")]
    #[doc(alias = "max.out")]
    #[inline]
    pub fn max_other_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::max_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`max_other_out`](Self::max_other_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_other_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.max_other_out(other, out))
    }

    /// Finds the largest of all elements, as a zero-dimensional tensor. Any NaN makes it NaN, and an empty tensor is an error. Writes to `out`.
    ///
    /// `max.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "max")]
    #[doc(alias = "max.unary_out")]
    #[inline]
    pub fn max_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::max_unary_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`max_out`](Self::max_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_out(&self, out: &mut Tensor) {
        must(self.max_out(out))
    }

    /// Takes the maximum of each `kernel_size` window of an `[N, C, L]` or unbatched tensor. An empty `stride` means `kernel_size`, and padding counts as negative infinity.
    ///
    /// `max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`max_pool1d_with`](Self::max_pool1d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[inline]
    pub fn max_pool1d(&self, kernel_size: impl IntList<1>) -> Result<Tensor> {
        self.max_pool1d_with(kernel_size, identity)
    }

    /// Like [`max_pool1d`](Self::max_pool1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool1d(&self, kernel_size: impl IntList<1>) -> Tensor {
        must(self.max_pool1d(kernel_size))
    }

    /// Like [`max_pool1d`](Self::max_pool1d), but takes a closure that sets its options.
    #[inline]
    pub fn max_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(options::MaxPool1dOptions) -> options::MaxPool1dOptions,
    ) -> Result<Tensor> {
        let options = options(options::MaxPool1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool1d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Like [`max_pool1d_with`](Self::max_pool1d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(options::MaxPool1dOptions) -> options::MaxPool1dOptions,
    ) -> Tensor {
        must(self.max_pool1d_with(kernel_size, options))
    }

    /// Pools as `max_pool1d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`.
    ///
    /// `max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`, in every release.
    /// [`max_pool1d_with_indices_with`](Self::max_pool1d_with_indices_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[inline]
    pub fn max_pool1d_with_indices(
        &self,
        kernel_size: impl IntList<1>,
    ) -> Result<(Tensor, Tensor)> {
        self.max_pool1d_with_indices_with(kernel_size, identity)
    }

    /// Like [`max_pool1d_with_indices`](Self::max_pool1d_with_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool1d_with_indices(
        &self,
        kernel_size: impl IntList<1>,
    ) -> (Tensor, Tensor) {
        must(self.max_pool1d_with_indices(kernel_size))
    }

    /// Like [`max_pool1d_with_indices`](Self::max_pool1d_with_indices), but takes a closure that sets its options.
    #[inline]
    pub fn max_pool1d_with_indices_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(
            options::MaxPool1dWithIndicesOptions,
        ) -> options::MaxPool1dWithIndicesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::MaxPool1dWithIndicesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool1d_with_indices,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Like [`max_pool1d_with_indices_with`](Self::max_pool1d_with_indices_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool1d_with_indices_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(
            options::MaxPool1dWithIndicesOptions,
        ) -> options::MaxPool1dWithIndicesOptions,
    ) -> (Tensor, Tensor) {
        must(self.max_pool1d_with_indices_with(kernel_size, options))
    }

    /// Takes the maximum of each `kernel_size` window of an `[N, C, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padding counts as negative infinity.
    ///
    /// `max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`max_pool2d_with`](Self::max_pool2d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[inline]
    pub fn max_pool2d(&self, kernel_size: impl IntList<2>) -> Result<Tensor> {
        self.max_pool2d_with(kernel_size, identity)
    }

    /// Like [`max_pool2d`](Self::max_pool2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d(&self, kernel_size: impl IntList<2>) -> Tensor {
        must(self.max_pool2d(kernel_size))
    }

    /// Like [`max_pool2d`](Self::max_pool2d), but takes a closure that sets its options.
    #[inline]
    pub fn max_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(options::MaxPool2dOptions) -> options::MaxPool2dOptions,
    ) -> Result<Tensor> {
        let options = options(options::MaxPool2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool2d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Like [`max_pool2d_with`](Self::max_pool2d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(options::MaxPool2dOptions) -> options::MaxPool2dOptions,
    ) -> Tensor {
        must(self.max_pool2d_with(kernel_size, options))
    }

    /// Pools as `max_pool2d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`.
    ///
    /// `max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`, in every release.
    /// [`max_pool2d_with_indices_with`](Self::max_pool2d_with_indices_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[inline]
    pub fn max_pool2d_with_indices(
        &self,
        kernel_size: impl IntList<2>,
    ) -> Result<(Tensor, Tensor)> {
        self.max_pool2d_with_indices_with(kernel_size, identity)
    }

    /// Like [`max_pool2d_with_indices`](Self::max_pool2d_with_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with_indices(
        &self,
        kernel_size: impl IntList<2>,
    ) -> (Tensor, Tensor) {
        must(self.max_pool2d_with_indices(kernel_size))
    }

    /// Like [`max_pool2d_with_indices`](Self::max_pool2d_with_indices), but takes a closure that sets its options.
    #[inline]
    pub fn max_pool2d_with_indices_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(
            options::MaxPool2dWithIndicesOptions,
        ) -> options::MaxPool2dWithIndicesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::MaxPool2dWithIndicesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool2d_with_indices,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Like [`max_pool2d_with_indices_with`](Self::max_pool2d_with_indices_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with_indices_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(
            options::MaxPool2dWithIndicesOptions,
        ) -> options::MaxPool2dWithIndicesOptions,
    ) -> (Tensor, Tensor) {
        must(self.max_pool2d_with_indices_with(kernel_size, options))
    }

    /// Pools as `max_pool2d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`. Writes to `out`, `indices`.
    ///
    /// `max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    /// [`max_pool2d_with_indices_out_with`](Self::max_pool2d_with_indices_out_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias = "max_pool2d_with_indices")]
    #[doc(alias = "max_pool2d_with_indices.out")]
    #[inline]
    pub fn max_pool2d_with_indices_out(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.max_pool2d_with_indices_out_with(kernel_size, out, indices, identity)
    }

    /// Like [`max_pool2d_with_indices_out`](Self::max_pool2d_with_indices_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with_indices_out(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.max_pool2d_with_indices_out(kernel_size, out, indices))
    }

    /// Like [`max_pool2d_with_indices_out`](Self::max_pool2d_with_indices_out), but takes a closure that sets its options.
    #[inline]
    pub fn max_pool2d_with_indices_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            options::MaxPool2dWithIndicesOutOptions,
        ) -> options::MaxPool2dWithIndicesOutOptions,
    ) -> Result<()> {
        let options = options(options::MaxPool2dWithIndicesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool2d_with_indices_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                    out.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Like [`max_pool2d_with_indices_out_with`](Self::max_pool2d_with_indices_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with_indices_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            options::MaxPool2dWithIndicesOutOptions,
        ) -> options::MaxPool2dWithIndicesOutOptions,
    ) {
        must(self.max_pool2d_with_indices_out_with(kernel_size, out, indices, options))
    }

    /// Takes the maximum of each `kernel_size` window of an `[N, C, D, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padding counts as negative infinity.
    ///
    /// `max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`max_pool3d_with`](Self::max_pool3d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[inline]
    pub fn max_pool3d(&self, kernel_size: impl IntList<3>) -> Result<Tensor> {
        self.max_pool3d_with(kernel_size, identity)
    }

    /// Like [`max_pool3d`](Self::max_pool3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d(&self, kernel_size: impl IntList<3>) -> Tensor {
        must(self.max_pool3d(kernel_size))
    }

    /// Like [`max_pool3d`](Self::max_pool3d), but takes a closure that sets its options.
    #[inline]
    pub fn max_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(options::MaxPool3dOptions) -> options::MaxPool3dOptions,
    ) -> Result<Tensor> {
        let options = options(options::MaxPool3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool3d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Like [`max_pool3d_with`](Self::max_pool3d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(options::MaxPool3dOptions) -> options::MaxPool3dOptions,
    ) -> Tensor {
        must(self.max_pool3d_with(kernel_size, options))
    }

    /// Pools as `max_pool3d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`.
    ///
    /// `max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`, in every release.
    /// [`max_pool3d_with_indices_with`](Self::max_pool3d_with_indices_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[inline]
    pub fn max_pool3d_with_indices(
        &self,
        kernel_size: impl IntList<3>,
    ) -> Result<(Tensor, Tensor)> {
        self.max_pool3d_with_indices_with(kernel_size, identity)
    }

    /// Like [`max_pool3d_with_indices`](Self::max_pool3d_with_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with_indices(
        &self,
        kernel_size: impl IntList<3>,
    ) -> (Tensor, Tensor) {
        must(self.max_pool3d_with_indices(kernel_size))
    }

    /// Like [`max_pool3d_with_indices`](Self::max_pool3d_with_indices), but takes a closure that sets its options.
    #[inline]
    pub fn max_pool3d_with_indices_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(
            options::MaxPool3dWithIndicesOptions,
        ) -> options::MaxPool3dWithIndicesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::MaxPool3dWithIndicesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool3d_with_indices,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Like [`max_pool3d_with_indices_with`](Self::max_pool3d_with_indices_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with_indices_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(
            options::MaxPool3dWithIndicesOptions,
        ) -> options::MaxPool3dWithIndicesOptions,
    ) -> (Tensor, Tensor) {
        must(self.max_pool3d_with_indices_with(kernel_size, options))
    }

    /// Pools as `max_pool3d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`. Writes to `out`, `indices`.
    ///
    /// `max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    /// [`max_pool3d_with_indices_out_with`](Self::max_pool3d_with_indices_out_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias = "max_pool3d_with_indices")]
    #[doc(alias = "max_pool3d_with_indices.out")]
    #[inline]
    pub fn max_pool3d_with_indices_out(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.max_pool3d_with_indices_out_with(kernel_size, out, indices, identity)
    }

    /// Like [`max_pool3d_with_indices_out`](Self::max_pool3d_with_indices_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with_indices_out(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.max_pool3d_with_indices_out(kernel_size, out, indices))
    }

    /// Like [`max_pool3d_with_indices_out`](Self::max_pool3d_with_indices_out), but takes a closure that sets its options.
    #[inline]
    pub fn max_pool3d_with_indices_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            options::MaxPool3dWithIndicesOutOptions,
        ) -> options::MaxPool3dWithIndicesOutOptions,
    ) -> Result<()> {
        let options = options(options::MaxPool3dWithIndicesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool3d_with_indices_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                    out.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Like [`max_pool3d_with_indices_out_with`](Self::max_pool3d_with_indices_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with_indices_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            options::MaxPool3dWithIndicesOutOptions,
        ) -> options::MaxPool3dWithIndicesOutOptions,
    ) {
        must(self.max_pool3d_with_indices_out_with(kernel_size, out, indices, options))
    }

    /// Writes each element at its position in `indices`, as given by max pooling, in planes of `output_size` that are zero elsewhere.
    ///
    /// `max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor`, in every release.
    #[inline]
    pub fn max_unpool2d(
        &self,
        indices: &Tensor,
        output_size: impl IntList<2>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_unpool2d,
                (self.raw(), indices.raw(), output_size.ints().raw()),
            )
        }
    }

    /// Like [`max_unpool2d`](Self::max_unpool2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_unpool2d(
        &self,
        indices: &Tensor,
        output_size: impl IntList<2>,
    ) -> Tensor {
        must(self.max_unpool2d(indices, output_size))
    }

    /// Writes each element at its position in `indices`, as given by max pooling, in planes of `output_size` that are zero elsewhere. Writes to `out`.
    ///
    /// `max_unpool2d.out(Tensor self, Tensor indices, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "max_unpool2d")]
    #[doc(alias = "max_unpool2d.out")]
    #[inline]
    pub fn max_unpool2d_out(
        &self,
        indices: &Tensor,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_unpool2d_out,
                (self.raw(), indices.raw(), output_size.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`max_unpool2d_out`](Self::max_unpool2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_unpool2d_out(
        &self,
        indices: &Tensor,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.max_unpool2d_out(indices, output_size, out))
    }

    /// Writes each element at its position in `indices`, as given by max pooling, in volumes of `output_size` that are zero elsewhere.
    ///
    /// `max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding) -> Tensor`, in every release.
    #[inline]
    pub fn max_unpool3d(
        &self,
        indices: &Tensor,
        output_size: impl IntList<3>,
        stride: impl IntList<3>,
        padding: impl IntList<3>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_unpool3d,
                (
                    self.raw(),
                    indices.raw(),
                    output_size.ints().raw(),
                    stride.ints().raw(),
                    padding.ints().raw(),
                ),
            )
        }
    }

    /// Like [`max_unpool3d`](Self::max_unpool3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_unpool3d(
        &self,
        indices: &Tensor,
        output_size: impl IntList<3>,
        stride: impl IntList<3>,
        padding: impl IntList<3>,
    ) -> Tensor {
        must(self.max_unpool3d(indices, output_size, stride, padding))
    }

    /// Writes each element at its position in `indices`, as given by max pooling, in volumes of `output_size` that are zero elsewhere. Writes to `out`.
    ///
    /// `max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "max_unpool3d")]
    #[doc(alias = "max_unpool3d.out")]
    #[inline]
    pub fn max_unpool3d_out(
        &self,
        indices: &Tensor,
        output_size: impl IntList<3>,
        stride: impl IntList<3>,
        padding: impl IntList<3>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_unpool3d_out,
                (
                    self.raw(),
                    indices.raw(),
                    output_size.ints().raw(),
                    stride.ints().raw(),
                    padding.ints().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`max_unpool3d_out`](Self::max_unpool3d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_unpool3d_out(
        &self,
        indices: &Tensor,
        output_size: impl IntList<3>,
        stride: impl IntList<3>,
        padding: impl IntList<3>,
        out: &mut Tensor,
    ) {
        must(self.max_unpool3d_out(indices, output_size, stride, padding, out))
    }

    /// Takes the larger of the tensor and `other`, element by element. NaN in either gives NaN.
    ///
    /// `maximum(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn maximum(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::maximum, (self.raw(), other.raw())) }
    }

    /// Like [`maximum`](Self::maximum), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_maximum(&self, other: &Tensor) -> Tensor {
        must(self.maximum(other))
    }

    /// Takes the larger of the tensor and `other`, element by element. NaN in either gives NaN. Writes to `out`.
    ///
    /// `maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "maximum")]
    #[doc(alias = "maximum.out")]
    #[inline]
    pub fn maximum_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::maximum_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`maximum_out`](Self::maximum_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_maximum_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.maximum_out(other, out))
    }

    /// Averages all elements into a zero-dimensional tensor. An integer tensor needs a float `dtype`.
    ///
    /// `mean(Tensor self, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`mean_with`](Self::mean_with) overrides `dtype=None`.
    #[inline]
    pub fn mean(&self) -> Result<Tensor> {
        self.mean_with(identity)
    }

    /// Like [`mean`](Self::mean), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean(&self) -> Tensor {
        must(self.mean())
    }

    /// Like [`mean`](Self::mean), but takes a closure that sets its options.
    #[inline]
    pub fn mean_with(
        &self,
        options: impl FnOnce(options::MeanOptions) -> options::MeanOptions,
    ) -> Result<Tensor> {
        let options = options(options::MeanOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mean, (self.raw(), options.dtype.raw())) }
    }

    /// Like [`mean_with`](Self::mean_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_with(
        &self,
        options: impl FnOnce(options::MeanOptions) -> options::MeanOptions,
    ) -> Tensor {
        must(self.mean_with(options))
    }

    /// Averages over the dimensions `dim`, or over all if it is absent or empty. An integer tensor needs a float `dtype`.
    ///
    /// `mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`mean_dim_with`](Self::mean_dim_with) overrides `keepdim=False`, `dtype=None`.
    #[doc(alias = "mean")]
    #[doc(alias = "mean.dim")]
    #[inline]
    pub fn mean_dim(&self, dim: impl OptionalIntList<1>) -> Result<Tensor> {
        self.mean_dim_with(dim, identity)
    }

    /// Like [`mean_dim`](Self::mean_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_dim(&self, dim: impl OptionalIntList<1>) -> Tensor {
        must(self.mean_dim(dim))
    }

    /// Like [`mean_dim`](Self::mean_dim), but takes a closure that sets its options.
    #[inline]
    pub fn mean_dim_with(
        &self,
        dim: impl OptionalIntList<1>,
        options: impl FnOnce(options::MeanDimOptions) -> options::MeanDimOptions,
    ) -> Result<Tensor> {
        let options = options(options::MeanDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::mean_dim,
                (
                    self.raw(),
                    dim.optional_ints().raw(),
                    options.keepdim,
                    options.dtype.raw(),
                ),
            )
        }
    }

    /// Like [`mean_dim_with`](Self::mean_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_dim_with(
        &self,
        dim: impl OptionalIntList<1>,
        options: impl FnOnce(options::MeanDimOptions) -> options::MeanDimOptions,
    ) -> Tensor {
        must(self.mean_dim_with(dim, options))
    }

    /// Averages all elements into a zero-dimensional tensor. An integer tensor needs a float `dtype`. Writes to `out`.
    ///
    /// `mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`mean_out_with`](Self::mean_out_with) overrides `dtype=None`.
    #[doc(alias = "mean")]
    #[doc(alias = "mean.dtype_out")]
    #[inline]
    pub fn mean_out(&self, out: &mut Tensor) -> Result<()> {
        self.mean_out_with(out, identity)
    }

    /// Like [`mean_out`](Self::mean_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_out(&self, out: &mut Tensor) {
        must(self.mean_out(out))
    }

    /// Like [`mean_out`](Self::mean_out), but takes a closure that sets its options.
    #[inline]
    pub fn mean_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::MeanOutOptions) -> options::MeanOutOptions,
    ) -> Result<()> {
        let options = options(options::MeanOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::mean_dtype_out, (self.raw(), options.dtype.raw(), out.raw_mut()))
        }
    }

    /// Like [`mean_out_with`](Self::mean_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::MeanOutOptions) -> options::MeanOutOptions,
    ) {
        must(self.mean_out_with(out, options))
    }

    /// Averages over the dimensions `dim`, or over all if it is absent or empty. An integer tensor needs a float `dtype`. Writes to `out`.
    ///
    /// `mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`mean_dim_out_with`](Self::mean_dim_out_with) overrides `keepdim=False`, `dtype=None`.
    #[doc(alias = "mean")]
    #[doc(alias = "mean.out")]
    #[inline]
    pub fn mean_dim_out(
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.mean_dim_out_with(dim, out, identity)
    }

    /// Like [`mean_dim_out`](Self::mean_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_dim_out(&self, dim: impl OptionalIntList<1>, out: &mut Tensor) {
        must(self.mean_dim_out(dim, out))
    }

    /// Like [`mean_dim_out`](Self::mean_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn mean_dim_out_with(
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::MeanDimOutOptions) -> options::MeanDimOutOptions,
    ) -> Result<()> {
        let options = options(options::MeanDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::mean_out,
                (
                    self.raw(),
                    dim.optional_ints().raw(),
                    options.keepdim,
                    options.dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`mean_dim_out_with`](Self::mean_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_dim_out_with(
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::MeanDimOutOptions) -> options::MeanDimOutOptions,
    ) {
        must(self.mean_dim_out_with(dim, out, options))
    }

    /// Finds the median of all elements, taking the lower middle value of an even count. Any NaN makes the result NaN.
    ///
    /// `median(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn median(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::median, (self.raw(),)) }
    }

    /// Like [`median`](Self::median), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median(&self) -> Tensor {
        must(self.median())
    }

    /// Finds the medians along `dim` as `(values, indices)`, taking the lower middle value of an even count.
    ///
    /// `median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`median_dim_with`](Self::median_dim_with) overrides `keepdim=False`.
    #[doc(alias = "median")]
    #[doc(alias = "median.dim")]
    #[inline]
    pub fn median_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        self.median_dim_with(dim, identity)
    }

    /// Like [`median_dim`](Self::median_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_dim(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.median_dim(dim))
    }

    /// Like [`median_dim`](Self::median_dim), but takes a closure that sets its options.
    #[inline]
    pub fn median_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::MedianDimOptions) -> options::MedianDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::MedianDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::median_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Like [`median_dim_with`](Self::median_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::MedianDimOptions) -> options::MedianDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.median_dim_with(dim, options))
    }

    /// Finds the medians along `dim` as `(values, indices)`, taking the lower middle value of an even count. Writes to `values`, `indices`.
    ///
    /// `median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`median_dim_out_with`](Self::median_dim_out_with) overrides `keepdim=False`.
    #[doc(alias = "median")]
    #[doc(alias = "median.dim_values")]
    #[inline]
    pub fn median_dim_out(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.median_dim_out_with(dim, values, indices, identity)
    }

    /// Like [`median_dim_out`](Self::median_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_dim_out(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.median_dim_out(dim, values, indices))
    }

    /// Like [`median_dim_out`](Self::median_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn median_dim_out_with(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            options::MedianDimOutOptions,
        ) -> options::MedianDimOutOptions,
    ) -> Result<()> {
        let options = options(options::MedianDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::median_dim_values,
                (self.raw(), dim, options.keepdim, values.raw_mut(), indices.raw_mut()),
            )
        }
    }

    /// Like [`median_dim_out_with`](Self::median_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_dim_out_with(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            options::MedianDimOutOptions,
        ) -> options::MedianDimOutOptions,
    ) {
        must(self.median_dim_out_with(dim, values, indices, options))
    }

    /// Finds the median of all elements, taking the lower middle value of an even count. Any NaN makes the result NaN. Writes to `out`.
    ///
    /// `median.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "median")]
    #[doc(alias = "median.out")]
    #[inline]
    pub fn median_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::median_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`median_out`](Self::median_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_out(&self, out: &mut Tensor) {
        must(self.median_out(out))
    }

    /// Expands 1-D `tensors` into one coordinate grid each, as views in which input `i` varies along dimension `i`.
    ///
    /// `meshgrid(Tensor[] tensors) -> Tensor[]`, in every release.
    #[inline]
    pub fn meshgrid(tensors: impl TensorList) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::meshgrid, (tensors.tensors().raw(),)) }
    }

    /// Like [`meshgrid`](Self::meshgrid), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_meshgrid(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::meshgrid(tensors))
    }

    /// Expands 1-D `tensors` into one coordinate grid each, as views. With `indexing` of `ij`, input `i` varies along dimension `i`; `xy` swaps the first two dimensions.
    ///
    /// `meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]`, in every release.
    #[doc(alias = "meshgrid")]
    #[doc(alias = "meshgrid.indexing")]
    #[inline]
    pub fn meshgrid_indexing(
        tensors: impl TensorList,
        indexing: MeshgridIndexing,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::meshgrid_indexing, (tensors.tensors().raw(), indexing.raw()))
        }
    }

    /// Like [`meshgrid_indexing`](Self::meshgrid_indexing), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_meshgrid_indexing(
        tensors: impl TensorList,
        indexing: MeshgridIndexing,
    ) -> Vec<Tensor> {
        must(Self::meshgrid_indexing(tensors, indexing))
    }

    /// Views each matrix in the last two dimensions as its conjugate transpose.
    ///
    /// `mH(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias = "mH")]
    #[inline]
    pub fn mh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mH, (self.raw(),)) }
    }

    /// Like [`mh`](Self::mh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mh(&self) -> Tensor {
        must(self.mh())
    }
}
