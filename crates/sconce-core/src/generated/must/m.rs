// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `margin_ranking_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_margin_ranking_loss(&self, input2: &Tensor, target: &Tensor) -> Tensor {
        must(self.margin_ranking_loss(input2, target))
    }

    /// Like `margin_ranking_loss_with`, but panics on an error.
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

    /// Like `masked_fill`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill(&self, mask: &Tensor, value: impl Into<Scalar>) -> Tensor {
        must(self.masked_fill(mask, value))
    }

    /// Like `masked_fill_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_tensor(&self, mask: &Tensor, value: &Tensor) -> Tensor {
        must(self.masked_fill_tensor(mask, value))
    }

    /// Like `masked_fill_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_(
        &mut self,
        mask: &Tensor,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.masked_fill_(mask, value))
    }

    /// Like `masked_fill_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_tensor_(
        &mut self,
        mask: &Tensor,
        value: &Tensor,
    ) -> &mut Self {
        must(self.masked_fill_tensor_(mask, value))
    }

    /// Like `masked_fill_out`, but panics on an error.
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

    /// Like `masked_fill_tensor_out`, but panics on an error.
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

    /// Like `masked_scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_scatter(&self, mask: &Tensor, source: &Tensor) -> Tensor {
        must(self.masked_scatter(mask, source))
    }

    /// Like `masked_scatter_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_scatter_(&mut self, mask: &Tensor, source: &Tensor) -> &mut Self {
        must(self.masked_scatter_(mask, source))
    }

    /// Like `masked_scatter_out`, but panics on an error.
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

    /// Like `masked_select`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_select(&self, mask: &Tensor) -> Tensor {
        must(self.masked_select(mask))
    }

    /// Like `masked_select_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_select_out(&self, mask: &Tensor, out: &mut Tensor) {
        must(self.masked_select_out(mask, out))
    }

    /// Like `matmul`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matmul(&self, other: &Tensor) -> Tensor {
        must(self.matmul(other))
    }

    /// Like `matmul_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matmul_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.matmul_out(other, out))
    }

    /// Like `matrix_exp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_exp(&self) -> Tensor {
        must(self.matrix_exp())
    }

    /// Like `matrix_h`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_h(&self) -> Tensor {
        must(self.matrix_h())
    }

    /// Like `matrix_power`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_power(&self, n: i64) -> Tensor {
        must(self.matrix_power(n))
    }

    /// Like `matrix_power_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_power_out(&self, n: i64, out: &mut Tensor) {
        must(self.matrix_power_out(n, out))
    }

    /// Like `max`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max(&self) -> Tensor {
        must(self.max())
    }

    /// Like `max_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_dim(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.max_dim(dim))
    }

    /// Like `max_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::MaxDimOptions) -> options::MaxDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.max_dim_with(dim, options))
    }

    /// Like `max_other`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_other(&self, other: &Tensor) -> Tensor {
        must(self.max_other(other))
    }

    /// Like `max_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_dim_out(&self, dim: i64, max: &mut Tensor, max_values: &mut Tensor) {
        must(self.max_dim_out(dim, max, max_values))
    }

    /// Like `max_dim_out_with`, but panics on an error.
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

    /// Like `max_other_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_other_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.max_other_out(other, out))
    }

    /// Like `max_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_out(&self, out: &mut Tensor) {
        must(self.max_out(out))
    }

    /// Like `max_pool1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool1d(&self, kernel_size: impl IntList<1>) -> Tensor {
        must(self.max_pool1d(kernel_size))
    }

    /// Like `max_pool1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(options::MaxPool1dOptions) -> options::MaxPool1dOptions,
    ) -> Tensor {
        must(self.max_pool1d_with(kernel_size, options))
    }

    /// Like `max_pool1d_with_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool1d_with_indices(
        &self,
        kernel_size: impl IntList<1>,
    ) -> (Tensor, Tensor) {
        must(self.max_pool1d_with_indices(kernel_size))
    }

    /// Like `max_pool1d_with_indices_with`, but panics on an error.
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

    /// Like `max_pool2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d(&self, kernel_size: impl IntList<2>) -> Tensor {
        must(self.max_pool2d(kernel_size))
    }

    /// Like `max_pool2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(options::MaxPool2dOptions) -> options::MaxPool2dOptions,
    ) -> Tensor {
        must(self.max_pool2d_with(kernel_size, options))
    }

    /// Like `max_pool2d_with_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with_indices(
        &self,
        kernel_size: impl IntList<2>,
    ) -> (Tensor, Tensor) {
        must(self.max_pool2d_with_indices(kernel_size))
    }

    /// Like `max_pool2d_with_indices_with`, but panics on an error.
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

    /// Like `max_pool2d_with_indices_out`, but panics on an error.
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

    /// Like `max_pool2d_with_indices_out_with`, but panics on an error.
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

    /// Like `max_pool3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d(&self, kernel_size: impl IntList<3>) -> Tensor {
        must(self.max_pool3d(kernel_size))
    }

    /// Like `max_pool3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(options::MaxPool3dOptions) -> options::MaxPool3dOptions,
    ) -> Tensor {
        must(self.max_pool3d_with(kernel_size, options))
    }

    /// Like `max_pool3d_with_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with_indices(
        &self,
        kernel_size: impl IntList<3>,
    ) -> (Tensor, Tensor) {
        must(self.max_pool3d_with_indices(kernel_size))
    }

    /// Like `max_pool3d_with_indices_with`, but panics on an error.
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

    /// Like `max_pool3d_with_indices_out`, but panics on an error.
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

    /// Like `max_pool3d_with_indices_out_with`, but panics on an error.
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

    /// Like `max_unpool2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_unpool2d(
        &self,
        indices: &Tensor,
        output_size: impl IntList<2>,
    ) -> Tensor {
        must(self.max_unpool2d(indices, output_size))
    }

    /// Like `max_unpool2d_out`, but panics on an error.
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

    /// Like `max_unpool3d`, but panics on an error.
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

    /// Like `max_unpool3d_out`, but panics on an error.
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

    /// Like `maximum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_maximum(&self, other: &Tensor) -> Tensor {
        must(self.maximum(other))
    }

    /// Like `maximum_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_maximum_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.maximum_out(other, out))
    }

    /// Like `mean`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean(&self) -> Tensor {
        must(self.mean())
    }

    /// Like `mean_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_with(
        &self,
        options: impl FnOnce(options::MeanOptions) -> options::MeanOptions,
    ) -> Tensor {
        must(self.mean_with(options))
    }

    /// Like `mean_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_dim(&self, dim: impl OptionalIntList<1>) -> Tensor {
        must(self.mean_dim(dim))
    }

    /// Like `mean_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_dim_with(
        &self,
        dim: impl OptionalIntList<1>,
        options: impl FnOnce(options::MeanDimOptions) -> options::MeanDimOptions,
    ) -> Tensor {
        must(self.mean_dim_with(dim, options))
    }

    /// Like `mean_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_out(&self, out: &mut Tensor) {
        must(self.mean_out(out))
    }

    /// Like `mean_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::MeanOutOptions) -> options::MeanOutOptions,
    ) {
        must(self.mean_out_with(out, options))
    }

    /// Like `mean_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_dim_out(&self, dim: impl OptionalIntList<1>, out: &mut Tensor) {
        must(self.mean_dim_out(dim, out))
    }

    /// Like `mean_dim_out_with`, but panics on an error.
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

    /// Like `median`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median(&self) -> Tensor {
        must(self.median())
    }

    /// Like `median_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_dim(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.median_dim(dim))
    }

    /// Like `median_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::MedianDimOptions) -> options::MedianDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.median_dim_with(dim, options))
    }

    /// Like `median_dim_out`, but panics on an error.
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

    /// Like `median_dim_out_with`, but panics on an error.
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

    /// Like `median_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_out(&self, out: &mut Tensor) {
        must(self.median_out(out))
    }

    /// Like `meshgrid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_meshgrid(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::meshgrid(tensors))
    }

    /// Like `meshgrid_indexing`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_meshgrid_indexing(
        tensors: impl TensorList,
        indexing: MeshgridIndexing,
    ) -> Vec<Tensor> {
        must(Self::meshgrid_indexing(tensors, indexing))
    }

    /// Like `mh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mh(&self) -> Tensor {
        must(self.mh())
    }
}
