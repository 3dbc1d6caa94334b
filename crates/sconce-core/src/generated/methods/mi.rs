// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Finds the smallest of all elements, as a zero-dimensional tensor. Any NaN makes it NaN, and an empty tensor is an error.
    ///
    /// `min(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn min(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::min, (self.raw(),)) }
    }

    /// Like [`min`](Self::min), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min(&self) -> Tensor {
        must(self.min())
    }

    /// Finds the smallest elements along `dim` and their int64 positions, as `(values, indices)`. The first of equal elements wins.
    ///
    /// `min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`min_dim_with`](Self::min_dim_with) overrides `keepdim=False`.
    #[doc(alias = "min")]
    #[doc(alias = "min.dim")]
    #[inline]
    pub fn min_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        self.min_dim_with(dim, identity)
    }

    /// Like [`min_dim`](Self::min_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.min_dim(dim))
    }

    /// Like [`min_dim`](Self::min_dim), but takes a closure that sets its options.
    #[inline]
    pub fn min_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::MinDimOptions) -> options::MinDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::MinDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::min_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Like [`min_dim_with`](Self::min_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::MinDimOptions) -> options::MinDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.min_dim_with(dim, options))
    }

    /// Takes the smaller of the tensor and `other`, element by element. Same as `minimum`.
    ///
    /// `min.other(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "min")]
    #[doc(alias = "min.other")]
    #[inline]
    pub fn min_other(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::min_other, (self.raw(), other.raw())) }
    }

    /// Like [`min_other`](Self::min_other), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_other(&self, other: &Tensor) -> Tensor {
        must(self.min_other(other))
    }

    /// Finds the smallest elements along `dim` and their int64 positions, as `(values, indices)`. The first of equal elements wins. Writes to `min`, `min_indices`.
    ///
    /// `min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!) min_indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`min_dim_out_with`](Self::min_dim_out_with) overrides `keepdim=False`.
    #[doc(alias = "min")]
    #[doc(alias = "min.dim_min")]
    #[inline]
    pub fn min_dim_out(
        &self,
        dim: i64,
        min: &mut Tensor,
        min_indices: &mut Tensor,
    ) -> Result<()> {
        self.min_dim_out_with(dim, min, min_indices, identity)
    }

    /// Like [`min_dim_out`](Self::min_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim_out(
        &self,
        dim: i64,
        min: &mut Tensor,
        min_indices: &mut Tensor,
    ) {
        must(self.min_dim_out(dim, min, min_indices))
    }

    /// Like [`min_dim_out`](Self::min_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn min_dim_out_with(
        &self,
        dim: i64,
        min: &mut Tensor,
        min_indices: &mut Tensor,
        options: impl FnOnce(options::MinDimOutOptions) -> options::MinDimOutOptions,
    ) -> Result<()> {
        let options = options(options::MinDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::min_dim_min,
                (self.raw(), dim, options.keepdim, min.raw_mut(), min_indices.raw_mut()),
            )
        }
    }

    /// Like [`min_dim_out_with`](Self::min_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim_out_with(
        &self,
        dim: i64,
        min: &mut Tensor,
        min_indices: &mut Tensor,
        options: impl FnOnce(options::MinDimOutOptions) -> options::MinDimOutOptions,
    ) {
        must(self.min_dim_out_with(dim, min, min_indices, options))
    }

    /// Takes the smaller of the tensor and `other`, element by element. Same as `minimum`. Writes to `out`.
    ///
    /// `min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "min")]
    #[doc(alias = "min.out")]
    #[inline]
    pub fn min_other_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::min_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`min_other_out`](Self::min_other_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_other_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.min_other_out(other, out))
    }

    /// Finds the smallest of all elements, as a zero-dimensional tensor. Any NaN makes it NaN, and an empty tensor is an error. Writes to `out`.
    ///
    /// `min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "min")]
    #[doc(alias = "min.unary_out")]
    #[inline]
    pub fn min_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::min_unary_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`min_out`](Self::min_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_out(&self, out: &mut Tensor) {
        must(self.min_out(out))
    }

    /// Takes the smaller of the tensor and `other`, element by element. NaN in either gives NaN.
    ///
    /// `minimum(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn minimum(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::minimum, (self.raw(), other.raw())) }
    }

    /// Like [`minimum`](Self::minimum), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_minimum(&self, other: &Tensor) -> Tensor {
        must(self.minimum(other))
    }

    /// Takes the smaller of the tensor and `other`, element by element. NaN in either gives NaN. Writes to `out`.
    ///
    /// `minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "minimum")]
    #[doc(alias = "minimum.out")]
    #[inline]
    pub fn minimum_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::minimum_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`minimum_out`](Self::minimum_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_minimum_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.minimum_out(other, out))
    }

    /// Takes `x * tanh(softplus(x))` of each element.
    ///
    /// `mish(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn mish(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mish, (self.raw(),)) }
    }

    /// Like [`mish`](Self::mish), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mish(&self) -> Tensor {
        must(self.mish())
    }

    /// Takes `x * tanh(softplus(x))` of each element. In place.
    ///
    /// `mish_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn mish_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::mish_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`mish_`](Self::mish_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mish_(&mut self) -> &mut Self {
        must(self.mish_())
    }

    /// Takes `x * tanh(softplus(x))` of each element. Writes to `out`.
    ///
    /// `mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "mish")]
    #[doc(alias = "mish.out")]
    #[inline]
    pub fn mish_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mish_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`mish_out`](Self::mish_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mish_out(&self, out: &mut Tensor) {
        must(self.mish_out(out))
    }
}
