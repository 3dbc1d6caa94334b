// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `unbind`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unbind(&self, dim: i64) -> Vec<Tensor> {
        must(self.unbind(dim))
    }

    /// Like `unbind_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unbind_copy(&self, dim: i64) -> Vec<Tensor> {
        must(self.unbind_copy(dim))
    }

    /// Like `unbind_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unbind_copy_out(&self, dim: i64, out: &mut [Tensor]) {
        must(self.unbind_copy_out(dim, out))
    }

    /// Like `unflatten`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unflatten(&self, dim: i64, sizes: impl IntList) -> Tensor {
        must(self.unflatten(dim, sizes))
    }

    /// Like `unflatten_dense_tensors`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unflatten_dense_tensors(&self, tensors: impl TensorList) -> Vec<Tensor> {
        must(self.unflatten_dense_tensors(tensors))
    }

    /// Like `unfold`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unfold(&self, dimension: i64, size: i64, step: i64) -> Tensor {
        must(self.unfold(dimension, size, step))
    }

    /// Like `unfold_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unfold_copy(&self, dimension: i64, size: i64, step: i64) -> Tensor {
        must(self.unfold_copy(dimension, size, step))
    }

    /// Like `unfold_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unfold_copy_out(
        &self,
        dimension: i64,
        size: i64,
        step: i64,
        out: &mut Tensor,
    ) {
        must(self.unfold_copy_out(dimension, size, step, out))
    }

    /// Like `uniform_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_uniform_(&mut self, from: f64, to: f64) -> &mut Self {
        must(self.uniform_(from, to))
    }

    /// Like `uniform_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_uniform_with_(
        &mut self,
        from: f64,
        to: f64,
        options: impl FnOnce(
            options::UniformInPlaceOptions,
        ) -> options::UniformInPlaceOptions,
    ) -> &mut Self {
        must(self.uniform_with_(from, to, options))
    }

    /// Like `unique_consecutive`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_consecutive(&self) -> (Tensor, Tensor, Tensor) {
        must(self.unique_consecutive())
    }

    /// Like `unique_consecutive_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_consecutive_with(
        &self,
        options: impl FnOnce(
            options::UniqueConsecutiveOptions,
        ) -> options::UniqueConsecutiveOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.unique_consecutive_with(options))
    }

    /// Like `unique_consecutive_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_consecutive_out(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(self.unique_consecutive_out(out0, out1, out2))
    }

    /// Like `unique_consecutive_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_consecutive_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(
            options::UniqueConsecutiveOutOptions,
        ) -> options::UniqueConsecutiveOutOptions,
    ) {
        must(self.unique_consecutive_out_with(out0, out1, out2, options))
    }

    /// Like `unique_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim(&self, dim: i64) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim(dim))
    }

    /// Like `unique_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::UniqueDimOptions) -> options::UniqueDimOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim_with(dim, options))
    }

    /// Like `unique_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_out(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(self.unique_dim_out(dim, out0, out1, out2))
    }

    /// Like `unique_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_out_with(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(
            options::UniqueDimOutOptions,
        ) -> options::UniqueDimOutOptions,
    ) {
        must(self.unique_dim_out_with(dim, out0, out1, out2, options))
    }

    /// Like `unique_dim_consecutive`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_consecutive(&self, dim: i64) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim_consecutive(dim))
    }

    /// Like `unique_dim_consecutive_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_consecutive_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::UniqueDimConsecutiveOptions,
        ) -> options::UniqueDimConsecutiveOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim_consecutive_with(dim, options))
    }

    /// Like `unique_dim_consecutive_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_consecutive_out(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(self.unique_dim_consecutive_out(dim, out0, out1, out2))
    }

    /// Like `unique_dim_consecutive_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_consecutive_out_with(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(
            options::UniqueDimConsecutiveOutOptions,
        ) -> options::UniqueDimConsecutiveOutOptions,
    ) {
        must(self.unique_dim_consecutive_out_with(dim, out0, out1, out2, options))
    }

    /// Like `unsqueeze`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze(&self, dim: i64) -> Tensor {
        must(self.unsqueeze(dim))
    }

    /// Like `unsqueeze_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze_(&mut self, dim: i64) -> &mut Self {
        must(self.unsqueeze_(dim))
    }

    /// Like `unsqueeze_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze_copy(&self, dim: i64) -> Tensor {
        must(self.unsqueeze_copy(dim))
    }

    /// Like `unsqueeze_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze_copy_out(&self, dim: i64, out: &mut Tensor) {
        must(self.unsqueeze_copy_out(dim, out))
    }

    /// Like `upsample_bicubic2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_bicubic2d(output_size, align_corners))
    }

    /// Like `upsample_bicubic2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        options: impl FnOnce(
            options::UpsampleBicubic2dOptions,
        ) -> options::UpsampleBicubic2dOptions,
    ) -> Tensor {
        must(self.upsample_bicubic2d_with(output_size, align_corners, options))
    }

    /// Like `upsample_bicubic2d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_vec(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_bicubic2d_vec(output_size, align_corners, scale_factors))
    }

    /// Like `upsample_bicubic2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_out(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.upsample_bicubic2d_out(output_size, align_corners, out))
    }

    /// Like `upsample_bicubic2d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_out_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleBicubic2dOutOptions,
        ) -> options::UpsampleBicubic2dOutOptions,
    ) {
        must(self.upsample_bicubic2d_out_with(output_size, align_corners, out, options))
    }

    /// Like `upsample_bilinear2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_bilinear2d(output_size, align_corners))
    }

    /// Like `upsample_bilinear2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        options: impl FnOnce(
            options::UpsampleBilinear2dOptions,
        ) -> options::UpsampleBilinear2dOptions,
    ) -> Tensor {
        must(self.upsample_bilinear2d_with(output_size, align_corners, options))
    }

    /// Like `upsample_bilinear2d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_vec(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_bilinear2d_vec(output_size, align_corners, scale_factors))
    }

    /// Like `upsample_bilinear2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_out(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.upsample_bilinear2d_out(output_size, align_corners, out))
    }

    /// Like `upsample_bilinear2d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_out_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleBilinear2dOutOptions,
        ) -> options::UpsampleBilinear2dOutOptions,
    ) {
        must(self.upsample_bilinear2d_out_with(output_size, align_corners, out, options))
    }

    /// Like `upsample_bilinear2d_vec_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_vec_out(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
        out: &mut Tensor,
    ) {
        must(
            self
                .upsample_bilinear2d_vec_out(
                    output_size,
                    align_corners,
                    scale_factors,
                    out,
                ),
        )
    }

    /// Like `upsample_linear1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_linear1d(output_size, align_corners))
    }

    /// Like `upsample_linear1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_with(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        options: impl FnOnce(
            options::UpsampleLinear1dOptions,
        ) -> options::UpsampleLinear1dOptions,
    ) -> Tensor {
        must(self.upsample_linear1d_with(output_size, align_corners, options))
    }

    /// Like `upsample_linear1d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_vec(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_linear1d_vec(output_size, align_corners, scale_factors))
    }

    /// Like `upsample_linear1d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_out(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.upsample_linear1d_out(output_size, align_corners, out))
    }

    /// Like `upsample_linear1d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_out_with(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleLinear1dOutOptions,
        ) -> options::UpsampleLinear1dOutOptions,
    ) {
        must(self.upsample_linear1d_out_with(output_size, align_corners, out, options))
    }
}
