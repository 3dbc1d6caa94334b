// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `values`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_values(&self) -> Tensor {
        must(self.values())
    }

    /// Like `values_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_values_copy(&self) -> Tensor {
        must(self.values_copy())
    }

    /// Like `values_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_values_copy_out(&self, out: &mut Tensor) {
        must(self.values_copy_out(out))
    }

    /// Like `vander`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vander(&self) -> Tensor {
        must(self.vander())
    }

    /// Like `vander_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vander_with(
        &self,
        options: impl FnOnce(options::VanderOptions) -> options::VanderOptions,
    ) -> Tensor {
        must(self.vander_with(options))
    }

    /// Like `var`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var(&self) -> Tensor {
        must(self.var())
    }

    /// Like `var_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_with(
        &self,
        options: impl FnOnce(options::VarOptions) -> options::VarOptions,
    ) -> Tensor {
        must(self.var_with(options))
    }

    /// Like `var_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_out(&self, out: &mut Tensor) {
        must(self.var_out(out))
    }

    /// Like `var_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::VarOutOptions) -> options::VarOutOptions,
    ) {
        must(self.var_out_with(out, options))
    }

    /// Like `var_mean`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean(&self) -> (Tensor, Tensor) {
        must(self.var_mean())
    }

    /// Like `var_mean_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean_with(
        &self,
        options: impl FnOnce(options::VarMeanOptions) -> options::VarMeanOptions,
    ) -> (Tensor, Tensor) {
        must(self.var_mean_with(options))
    }

    /// Like `var_mean_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean_out(&self, out0: &mut Tensor, out1: &mut Tensor) {
        must(self.var_mean_out(out0, out1))
    }

    /// Like `var_mean_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        options: impl FnOnce(options::VarMeanOutOptions) -> options::VarMeanOutOptions,
    ) {
        must(self.var_mean_out_with(out0, out1, options))
    }

    /// Like `vdot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vdot(&self, other: &Tensor) -> Tensor {
        must(self.vdot(other))
    }

    /// Like `vdot_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vdot_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.vdot_out(other, out))
    }

    /// Like `view`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view(&self, size: impl IntList) -> Tensor {
        must(self.view(size))
    }

    /// Like `view_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_dtype(&self, dtype: DType) -> Tensor {
        must(self.view_dtype(dtype))
    }

    /// Like `view_as`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as(&self, other: &Tensor) -> Tensor {
        must(self.view_as(other))
    }

    /// Like `view_as_complex`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_complex(&self) -> Tensor {
        must(self.view_as_complex())
    }

    /// Like `view_as_complex_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_complex_copy(&self) -> Tensor {
        must(self.view_as_complex_copy())
    }

    /// Like `view_as_complex_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_complex_copy_out(&self, out: &mut Tensor) {
        must(self.view_as_complex_copy_out(out))
    }

    /// Like `view_as_real`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_real(&self) -> Tensor {
        must(self.view_as_real())
    }

    /// Like `view_as_real_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_real_copy(&self) -> Tensor {
        must(self.view_as_real_copy())
    }

    /// Like `view_as_real_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_real_copy_out(&self, out: &mut Tensor) {
        must(self.view_as_real_copy_out(out))
    }

    /// Like `view_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy(&self, size: impl IntList) -> Tensor {
        must(self.view_copy(size))
    }

    /// Like `view_copy_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy_dtype(&self, dtype: DType) -> Tensor {
        must(self.view_copy_dtype(dtype))
    }

    /// Like `view_copy_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy_dtype_out(&self, dtype: DType, out: &mut Tensor) {
        must(self.view_copy_dtype_out(dtype, out))
    }

    /// Like `view_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.view_copy_out(size, out))
    }

    /// Like `vsplit_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vsplit_indices(&self, indices: impl IntList) -> Vec<Tensor> {
        must(self.vsplit_indices(indices))
    }

    /// Like `vsplit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vsplit(&self, sections: i64) -> Vec<Tensor> {
        must(self.vsplit(sections))
    }

    /// Like `vstack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vstack(tensors: impl TensorList) -> Tensor {
        must(Self::vstack(tensors))
    }

    /// Like `vstack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vstack_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::vstack_out(tensors, out))
    }

    /// Like `where_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_indices(&self) -> Vec<Tensor> {
        must(self.where_indices())
    }

    /// Like `where_cond_scalars`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_scalars(
        &self,
        input: impl Into<Scalar>,
        other: impl Into<Scalar>,
    ) -> Tensor {
        must(self.where_cond_scalars(input, other))
    }

    /// Like `where_cond_scalar_other`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_scalar_other(
        &self,
        input: &Tensor,
        other: impl Into<Scalar>,
    ) -> Tensor {
        must(self.where_cond_scalar_other(input, other))
    }

    /// Like `where_cond_scalar_input`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_scalar_input(
        &self,
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(self.where_cond_scalar_input(input, other))
    }

    /// Like `where_cond`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond(&self, input: &Tensor, other: &Tensor) -> Tensor {
        must(self.where_cond(input, other))
    }

    /// Like `where_cond_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_out(&self, input: &Tensor, other: &Tensor, out: &mut Tensor) {
        must(self.where_cond_out(input, other, out))
    }

    /// Like `xlogy_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.xlogy_scalar(other))
    }

    /// Like `scalar_xlogy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_xlogy(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_xlogy(input, other))
    }

    /// Like `xlogy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy(&self, other: &Tensor) -> Tensor {
        must(self.xlogy(other))
    }

    /// Like `xlogy_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.xlogy_scalar_(other))
    }

    /// Like `xlogy_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_(&mut self, other: &Tensor) -> &mut Self {
        must(self.xlogy_(other))
    }

    /// Like `xlogy_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.xlogy_scalar_out(other, out))
    }

    /// Like `scalar_xlogy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_xlogy_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_xlogy_out(input, other, out))
    }

    /// Like `xlogy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.xlogy_out(other, out))
    }

    /// Like `xor_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.xor_scalar(other))
    }

    /// Like `xor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor(&self, other: &Tensor) -> Tensor {
        must(self.xor(other))
    }

    /// Like `xor_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.xor_scalar_(other))
    }

    /// Like `xor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor_(&mut self, other: &Tensor) -> &mut Self {
        must(self.xor_(other))
    }

    /// Like `zero_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zero_(&mut self) -> &mut Self {
        must(self.zero_())
    }

    /// Like `zeros`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros(size: impl IntList) -> Tensor {
        must(Self::zeros(size))
    }

    /// Like `zeros_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_with(
        size: impl IntList,
        options: impl FnOnce(options::ZerosOptions) -> options::ZerosOptions,
    ) -> Tensor {
        must(Self::zeros_with(size, options))
    }

    /// Like `zeros_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_out(size: impl IntList, out: &mut Tensor) {
        must(Self::zeros_out(size, out))
    }

    /// Like `zeros_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like(&self) -> Tensor {
        must(self.zeros_like())
    }

    /// Like `zeros_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like_with(
        &self,
        options: impl FnOnce(options::ZerosLikeOptions) -> options::ZerosLikeOptions,
    ) -> Tensor {
        must(self.zeros_like_with(options))
    }

    /// Like `zeros_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like_out(&self, out: &mut Tensor) {
        must(self.zeros_like_out(out))
    }

    /// Like `zeros_like_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ZerosLikeOutOptions,
        ) -> options::ZerosLikeOutOptions,
    ) {
        must(self.zeros_like_out_with(out, options))
    }
}
