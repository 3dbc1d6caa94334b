// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `fill`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill(&self, value: impl Into<Scalar>) -> Tensor {
        must(self.fill(value))
    }

    /// Like `fill_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_tensor(&self, value: &Tensor) -> Tensor {
        must(self.fill_tensor(value))
    }

    /// Like `fill_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_(&mut self, value: impl Into<Scalar>) -> &mut Self {
        must(self.fill_(value))
    }

    /// Like `fill_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_tensor_(&mut self, value: &Tensor) -> &mut Self {
        must(self.fill_tensor_(value))
    }

    /// Like `fill_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_out(&self, value: impl Into<Scalar>, out: &mut Tensor) {
        must(self.fill_out(value, out))
    }

    /// Like `fill_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_tensor_out(&self, value: &Tensor, out: &mut Tensor) {
        must(self.fill_tensor_out(value, out))
    }

    /// Like `fill_diagonal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_diagonal_(&mut self, fill_value: impl Into<Scalar>) -> &mut Self {
        must(self.fill_diagonal_(fill_value))
    }

    /// Like `fill_diagonal_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_diagonal_with_(
        &mut self,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(
            options::FillDiagonalInPlaceOptions,
        ) -> options::FillDiagonalInPlaceOptions,
    ) -> &mut Self {
        must(self.fill_diagonal_with_(fill_value, options))
    }

    /// Like `fix`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fix(&self) -> Tensor {
        must(self.fix())
    }

    /// Like `fix_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fix_(&mut self) -> &mut Self {
        must(self.fix_())
    }

    /// Like `fix_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fix_out(&self, out: &mut Tensor) {
        must(self.fix_out(out))
    }

    /// Like `flatten`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flatten(&self, start_dim: i64, end_dim: i64) -> Tensor {
        must(self.flatten(start_dim, end_dim))
    }

    /// Like `flatten_dense_tensors`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flatten_dense_tensors(tensors: impl TensorList) -> Tensor {
        must(Self::flatten_dense_tensors(tensors))
    }

    /// Like `flip`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flip(&self, dims: impl IntList) -> Tensor {
        must(self.flip(dims))
    }

    /// Like `flip_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flip_out(&self, dims: impl IntList, out: &mut Tensor) {
        must(self.flip_out(dims, out))
    }

    /// Like `fliplr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fliplr(&self) -> Tensor {
        must(self.fliplr())
    }

    /// Like `flipud`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flipud(&self) -> Tensor {
        must(self.flipud())
    }

    /// Like `scalar_float_power`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_float_power(
        input: impl Into<Scalar>,
        exponent: &Tensor,
    ) -> Tensor {
        must(Self::scalar_float_power(input, exponent))
    }

    /// Like `float_power_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_scalar(&self, exponent: impl Into<Scalar>) -> Tensor {
        must(self.float_power_scalar(exponent))
    }

    /// Like `float_power`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power(&self, exponent: &Tensor) -> Tensor {
        must(self.float_power(exponent))
    }

    /// Like `float_power_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_scalar_(
        &mut self,
        exponent: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.float_power_scalar_(exponent))
    }

    /// Like `float_power_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_(&mut self, exponent: &Tensor) -> &mut Self {
        must(self.float_power_(exponent))
    }

    /// Like `scalar_float_power_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_float_power_out(
        input: impl Into<Scalar>,
        exponent: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_float_power_out(input, exponent, out))
    }

    /// Like `float_power_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_scalar_out(
        &self,
        exponent: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.float_power_scalar_out(exponent, out))
    }

    /// Like `float_power_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_out(&self, exponent: &Tensor, out: &mut Tensor) {
        must(self.float_power_out(exponent, out))
    }

    /// Like `floor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor(&self) -> Tensor {
        must(self.floor())
    }

    /// Like `floor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_(&mut self) -> &mut Self {
        must(self.floor_())
    }

    /// Like `floor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_out(&self, out: &mut Tensor) {
        must(self.floor_out(out))
    }

    /// Like `floor_divide`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide(&self, other: &Tensor) -> Tensor {
        must(self.floor_divide(other))
    }

    /// Like `floor_divide_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.floor_divide_scalar(other))
    }

    /// Like `floor_divide_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.floor_divide_scalar_(other))
    }

    /// Like `floor_divide_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_(&mut self, other: &Tensor) -> &mut Self {
        must(self.floor_divide_(other))
    }

    /// Like `floor_divide_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.floor_divide_scalar_out(other, out))
    }

    /// Like `floor_divide_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.floor_divide_out(other, out))
    }

    /// Like `fmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmax(&self, other: &Tensor) -> Tensor {
        must(self.fmax(other))
    }

    /// Like `fmax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmax_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.fmax_out(other, out))
    }

    /// Like `fmin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmin(&self, other: &Tensor) -> Tensor {
        must(self.fmin(other))
    }

    /// Like `fmin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmin_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.fmin_out(other, out))
    }

    /// Like `fmod_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.fmod_scalar(other))
    }

    /// Like `fmod`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod(&self, other: &Tensor) -> Tensor {
        must(self.fmod(other))
    }

    /// Like `fmod_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.fmod_scalar_(other))
    }

    /// Like `fmod_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_(&mut self, other: &Tensor) -> &mut Self {
        must(self.fmod_(other))
    }

    /// Like `fmod_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.fmod_scalar_out(other, out))
    }

    /// Like `fmod_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.fmod_out(other, out))
    }
}
