// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `split`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split(&self, split_size: i64, dim: i64) -> Vec<Tensor> {
        must(self.split(split_size, dim))
    }

    /// Like `split_sizes`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_sizes(&self, split_size: impl IntList, dim: i64) -> Vec<Tensor> {
        must(self.split_sizes(split_size, dim))
    }

    /// Like `split_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_copy(&self, split_size: i64, dim: i64) -> Vec<Tensor> {
        must(self.split_copy(split_size, dim))
    }

    /// Like `split_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_copy_out(&self, split_size: i64, dim: i64, out: &mut [Tensor]) {
        must(self.split_copy_out(split_size, dim, out))
    }

    /// Like `split_with_sizes`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_with_sizes(
        &self,
        split_sizes: impl IntList,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.split_with_sizes(split_sizes, dim))
    }

    /// Like `split_with_sizes_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_with_sizes_copy(
        &self,
        split_sizes: impl IntList,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.split_with_sizes_copy(split_sizes, dim))
    }

    /// Like `split_with_sizes_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_with_sizes_copy_out(
        &self,
        split_sizes: impl IntList,
        dim: i64,
        out: &mut [Tensor],
    ) {
        must(self.split_with_sizes_copy_out(split_sizes, dim, out))
    }

    /// Like `sqrt`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sqrt(&self) -> Tensor {
        must(self.sqrt())
    }

    /// Like `sqrt_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sqrt_(&mut self) -> &mut Self {
        must(self.sqrt_())
    }

    /// Like `sqrt_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sqrt_out(&self, out: &mut Tensor) {
        must(self.sqrt_out(out))
    }

    /// Like `square`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_square(&self) -> Tensor {
        must(self.square())
    }

    /// Like `square_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_square_(&mut self) -> &mut Self {
        must(self.square_())
    }

    /// Like `square_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_square_out(&self, out: &mut Tensor) {
        must(self.square_out(out))
    }

    /// Like `squeeze`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze(&self) -> Tensor {
        must(self.squeeze())
    }

    /// Like `squeeze_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dim(&self, dim: i64) -> Tensor {
        must(self.squeeze_dim(dim))
    }

    /// Like `squeeze_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dims(&self, dim: impl IntList) -> Tensor {
        must(self.squeeze_dims(dim))
    }

    /// Like `squeeze_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_(&mut self) -> &mut Self {
        must(self.squeeze_())
    }

    /// Like `squeeze_dim_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dim_(&mut self, dim: i64) -> &mut Self {
        must(self.squeeze_dim_(dim))
    }

    /// Like `squeeze_dims_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dims_(&mut self, dim: impl IntList) -> &mut Self {
        must(self.squeeze_dims_(dim))
    }

    /// Like `squeeze_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy(&self) -> Tensor {
        must(self.squeeze_copy())
    }

    /// Like `squeeze_copy_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dim(&self, dim: i64) -> Tensor {
        must(self.squeeze_copy_dim(dim))
    }

    /// Like `squeeze_copy_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dims(&self, dim: impl IntList) -> Tensor {
        must(self.squeeze_copy_dims(dim))
    }

    /// Like `squeeze_copy_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dim_out(&self, dim: i64, out: &mut Tensor) {
        must(self.squeeze_copy_dim_out(dim, out))
    }

    /// Like `squeeze_copy_dims_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dims_out(&self, dim: impl IntList, out: &mut Tensor) {
        must(self.squeeze_copy_dims_out(dim, out))
    }

    /// Like `squeeze_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_out(&self, out: &mut Tensor) {
        must(self.squeeze_copy_out(out))
    }

    /// Like `sspaddmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm(&self, mat1: &Tensor, mat2: &Tensor) -> Tensor {
        must(self.sspaddmm(mat1, mat2))
    }

    /// Like `sspaddmm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(options::SspaddmmOptions) -> options::SspaddmmOptions,
    ) -> Tensor {
        must(self.sspaddmm_with(mat1, mat2, options))
    }

    /// Like `sspaddmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm_out(&self, mat1: &Tensor, mat2: &Tensor, out: &mut Tensor) {
        must(self.sspaddmm_out(mat1, mat2, out))
    }

    /// Like `sspaddmm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::SspaddmmOutOptions) -> options::SspaddmmOutOptions,
    ) {
        must(self.sspaddmm_out_with(mat1, mat2, out, options))
    }

    /// Like `stack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stack(tensors: impl TensorList, dim: i64) -> Tensor {
        must(Self::stack(tensors, dim))
    }

    /// Like `stack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stack_out(tensors: impl TensorList, dim: i64, out: &mut Tensor) {
        must(Self::stack_out(tensors, dim, out))
    }

    /// Like `std`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std(&self) -> Tensor {
        must(self.std())
    }

    /// Like `std_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_with(
        &self,
        options: impl FnOnce(options::StdOptions) -> options::StdOptions,
    ) -> Tensor {
        must(self.std_with(options))
    }

    /// Like `std_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_out(&self, out: &mut Tensor) {
        must(self.std_out(out))
    }

    /// Like `std_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::StdOutOptions) -> options::StdOutOptions,
    ) {
        must(self.std_out_with(out, options))
    }

    /// Like `std_mean`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean(&self) -> (Tensor, Tensor) {
        must(self.std_mean())
    }

    /// Like `std_mean_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean_with(
        &self,
        options: impl FnOnce(options::StdMeanOptions) -> options::StdMeanOptions,
    ) -> (Tensor, Tensor) {
        must(self.std_mean_with(options))
    }

    /// Like `std_mean_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean_out(&self, out0: &mut Tensor, out1: &mut Tensor) {
        must(self.std_mean_out(out0, out1))
    }

    /// Like `std_mean_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        options: impl FnOnce(options::StdMeanOutOptions) -> options::StdMeanOutOptions,
    ) {
        must(self.std_mean_out_with(out0, out1, options))
    }

    /// Like `stft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stft(&self, n_fft: i64) -> Tensor {
        must(self.stft(n_fft))
    }

    /// Like `stft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(options::StftOptions) -> options::StftOptions,
    ) -> Tensor {
        must(self.stft_with(n_fft, options))
    }

    /// Like `stride`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stride(&self, dim: i64) -> i64 {
        must(self.stride(dim))
    }

    /// Like `sub_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.sub_scalar(other))
    }

    /// Like `sub_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::SubScalarOptions) -> options::SubScalarOptions,
    ) -> Tensor {
        must(self.sub_scalar_with(other, options))
    }

    /// Like `sub`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub(&self, other: &Tensor) -> Tensor {
        must(self.sub(other))
    }

    /// Like `sub_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::SubOptions) -> options::SubOptions,
    ) -> Tensor {
        must(self.sub_with(other, options))
    }

    /// Like `sub_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.sub_scalar_(other))
    }

    /// Like `sub_scalar_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubScalarInPlaceOptions,
        ) -> options::SubScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.sub_scalar_with_(other, options))
    }

    /// Like `sub_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_(&mut self, other: &Tensor) -> &mut Self {
        must(self.sub_(other))
    }

    /// Like `sub_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::SubInPlaceOptions) -> options::SubInPlaceOptions,
    ) -> &mut Self {
        must(self.sub_with_(other, options))
    }

    /// Like `sub_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.sub_scalar_out(other, out))
    }

    /// Like `sub_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SubScalarOutOptions,
        ) -> options::SubScalarOutOptions,
    ) {
        must(self.sub_scalar_out_with(other, out, options))
    }

    /// Like `sub_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.sub_out(other, out))
    }

    /// Like `sub_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::SubOutOptions) -> options::SubOutOptions,
    ) {
        must(self.sub_out_with(other, out, options))
    }

    /// Like `subtract_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.subtract_scalar(other))
    }

    /// Like `subtract_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubtractScalarOptions,
        ) -> options::SubtractScalarOptions,
    ) -> Tensor {
        must(self.subtract_scalar_with(other, options))
    }

    /// Like `subtract`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract(&self, other: &Tensor) -> Tensor {
        must(self.subtract(other))
    }

    /// Like `subtract_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::SubtractOptions) -> options::SubtractOptions,
    ) -> Tensor {
        must(self.subtract_with(other, options))
    }

    /// Like `subtract_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.subtract_scalar_(other))
    }

    /// Like `subtract_scalar_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubtractScalarInPlaceOptions,
        ) -> options::SubtractScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.subtract_scalar_with_(other, options))
    }

    /// Like `subtract_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_(&mut self, other: &Tensor) -> &mut Self {
        must(self.subtract_(other))
    }

    /// Like `subtract_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(
            options::SubtractInPlaceOptions,
        ) -> options::SubtractInPlaceOptions,
    ) -> &mut Self {
        must(self.subtract_with_(other, options))
    }

    /// Like `subtract_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.subtract_out(other, out))
    }

    /// Like `subtract_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::SubtractOutOptions) -> options::SubtractOutOptions,
    ) {
        must(self.subtract_out_with(other, out, options))
    }

    /// Like `sum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum(&self) -> Tensor {
        must(self.sum())
    }

    /// Like `sum_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_with(
        &self,
        options: impl FnOnce(options::SumOptions) -> options::SumOptions,
    ) -> Tensor {
        must(self.sum_with(options))
    }

    /// Like `sum_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim(&self, dim: impl OptionalIntList<1>) -> Tensor {
        must(self.sum_dim(dim))
    }

    /// Like `sum_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim_with(
        &self,
        dim: impl OptionalIntList<1>,
        options: impl FnOnce(options::SumDimOptions) -> options::SumDimOptions,
    ) -> Tensor {
        must(self.sum_dim_with(dim, options))
    }

    /// Like `sum_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim_out(&self, dim: impl OptionalIntList<1>, out: &mut Tensor) {
        must(self.sum_dim_out(dim, out))
    }

    /// Like `sum_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim_out_with(
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::SumDimOutOptions) -> options::SumDimOutOptions,
    ) {
        must(self.sum_dim_out_with(dim, out, options))
    }

    /// Like `sum_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_out(&self, out: &mut Tensor) {
        must(self.sum_out(out))
    }

    /// Like `sum_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::SumOutOptions) -> options::SumOutOptions,
    ) {
        must(self.sum_out_with(out, options))
    }

    /// Like `sum_to_size`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_to_size(&self, size: impl IntList) -> Tensor {
        must(self.sum_to_size(size))
    }

    /// Like `svd`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd(&self) -> (Tensor, Tensor, Tensor) {
        must(self.svd())
    }

    /// Like `svd_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd_with(
        &self,
        options: impl FnOnce(options::SvdOptions) -> options::SvdOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.svd_with(options))
    }

    /// Like `svd_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd_out(&self, u: &mut Tensor, s: &mut Tensor, v: &mut Tensor) {
        must(self.svd_out(u, s, v))
    }

    /// Like `svd_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd_out_with(
        &self,
        u: &mut Tensor,
        s: &mut Tensor,
        v: &mut Tensor,
        options: impl FnOnce(options::SvdOutOptions) -> options::SvdOutOptions,
    ) {
        must(self.svd_out_with(u, s, v, options))
    }

    /// Like `swapaxes`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapaxes(&self, axis0: i64, axis1: i64) -> Tensor {
        must(self.swapaxes(axis0, axis1))
    }

    /// Like `swapaxes_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapaxes_(&mut self, axis0: i64, axis1: i64) -> &mut Self {
        must(self.swapaxes_(axis0, axis1))
    }

    /// Like `swapdims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapdims(&self, dim0: i64, dim1: i64) -> Tensor {
        must(self.swapdims(dim0, dim1))
    }

    /// Like `swapdims_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapdims_(&mut self, dim0: i64, dim1: i64) -> &mut Self {
        must(self.swapdims_(dim0, dim1))
    }
}
