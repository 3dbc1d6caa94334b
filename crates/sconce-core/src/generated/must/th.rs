// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `threshold`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_threshold(
        &self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.threshold(threshold, value))
    }

    /// Like `threshold_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_threshold_(
        &mut self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.threshold_(threshold, value))
    }

    /// Like `threshold_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_threshold_out(
        &self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.threshold_out(threshold, value, out))
    }

    /// Like `tile`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tile(&self, dims: impl IntList) -> Tensor {
        must(self.tile(dims))
    }

    /// Like `to_device_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_device_dtype(&self, device: Device, dtype: DType) -> Tensor {
        must(self.to_device_dtype(device, dtype))
    }

    /// Like `to_device_dtype_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_device_dtype_with(
        &self,
        device: Device,
        dtype: DType,
        options: impl FnOnce(
            options::ToDeviceDtypeOptions,
        ) -> options::ToDeviceDtypeOptions,
    ) -> Tensor {
        must(self.to_device_dtype_with(device, dtype, options))
    }

    /// Like `to_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype(&self, dtype: DType) -> Tensor {
        must(self.to_dtype(dtype))
    }

    /// Like `to_dtype_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype_with(
        &self,
        dtype: DType,
        options: impl FnOnce(options::ToDtypeOptions) -> options::ToDtypeOptions,
    ) -> Tensor {
        must(self.to_dtype_with(dtype, options))
    }

    /// Like `to_dtype_layout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype_layout(&self) -> Tensor {
        must(self.to_dtype_layout())
    }

    /// Like `to_dtype_layout_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype_layout_with(
        &self,
        options: impl FnOnce(
            options::ToDtypeLayoutOptions,
        ) -> options::ToDtypeLayoutOptions,
    ) -> Tensor {
        must(self.to_dtype_layout_with(options))
    }

    /// Like `to_other`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_other(&self, other: &Tensor) -> Tensor {
        must(self.to_other(other))
    }

    /// Like `to_other_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_other_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::ToOtherOptions) -> options::ToOtherOptions,
    ) -> Tensor {
        must(self.to_other_with(other, options))
    }

    /// Like `to_dense`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dense(&self) -> Tensor {
        must(self.to_dense())
    }

    /// Like `to_dense_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dense_with(
        &self,
        options: impl FnOnce(options::ToDenseOptions) -> options::ToDenseOptions,
    ) -> Tensor {
        must(self.to_dense_with(options))
    }

    /// Like `to_mkldnn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn(&self) -> Tensor {
        must(self.to_mkldnn())
    }

    /// Like `to_mkldnn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn_with(
        &self,
        options: impl FnOnce(options::ToMkldnnOptions) -> options::ToMkldnnOptions,
    ) -> Tensor {
        must(self.to_mkldnn_with(options))
    }

    /// Like `to_mkldnn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn_out(&self, out: &mut Tensor) {
        must(self.to_mkldnn_out(out))
    }

    /// Like `to_mkldnn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::ToMkldnnOutOptions) -> options::ToMkldnnOutOptions,
    ) {
        must(self.to_mkldnn_out_with(out, options))
    }

    /// Like `to_padded_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor(&self, padding: f64) -> Tensor {
        must(self.to_padded_tensor(padding))
    }

    /// Like `to_padded_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor_with(
        &self,
        padding: f64,
        options: impl FnOnce(
            options::ToPaddedTensorOptions,
        ) -> options::ToPaddedTensorOptions,
    ) -> Tensor {
        must(self.to_padded_tensor_with(padding, options))
    }

    /// Like `to_padded_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor_out(&self, padding: f64, out: &mut Tensor) {
        must(self.to_padded_tensor_out(padding, out))
    }

    /// Like `to_padded_tensor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor_out_with(
        &self,
        padding: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ToPaddedTensorOutOptions,
        ) -> options::ToPaddedTensorOutOptions,
    ) {
        must(self.to_padded_tensor_out_with(padding, out, options))
    }

    /// Like `to_sparse`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse(&self) -> Tensor {
        must(self.to_sparse())
    }

    /// Like `to_sparse_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_with(
        &self,
        options: impl FnOnce(options::ToSparseOptions) -> options::ToSparseOptions,
    ) -> Tensor {
        must(self.to_sparse_with(options))
    }

    /// Like `to_sparse_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_dim(&self, sparse_dim: i64) -> Tensor {
        must(self.to_sparse_dim(sparse_dim))
    }

    /// Like `to_sparse_bsc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsc(&self, blocksize: impl IntList<2>) -> Tensor {
        must(self.to_sparse_bsc(blocksize))
    }

    /// Like `to_sparse_bsc_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsc_with(
        &self,
        blocksize: impl IntList<2>,
        options: impl FnOnce(options::ToSparseBscOptions) -> options::ToSparseBscOptions,
    ) -> Tensor {
        must(self.to_sparse_bsc_with(blocksize, options))
    }

    /// Like `to_sparse_bsr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsr(&self, blocksize: impl IntList<2>) -> Tensor {
        must(self.to_sparse_bsr(blocksize))
    }

    /// Like `to_sparse_bsr_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsr_with(
        &self,
        blocksize: impl IntList<2>,
        options: impl FnOnce(options::ToSparseBsrOptions) -> options::ToSparseBsrOptions,
    ) -> Tensor {
        must(self.to_sparse_bsr_with(blocksize, options))
    }

    /// Like `to_sparse_csc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csc(&self) -> Tensor {
        must(self.to_sparse_csc())
    }

    /// Like `to_sparse_csc_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csc_with(
        &self,
        options: impl FnOnce(options::ToSparseCscOptions) -> options::ToSparseCscOptions,
    ) -> Tensor {
        must(self.to_sparse_csc_with(options))
    }

    /// Like `to_sparse_csr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csr(&self) -> Tensor {
        must(self.to_sparse_csr())
    }

    /// Like `to_sparse_csr_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csr_with(
        &self,
        options: impl FnOnce(options::ToSparseCsrOptions) -> options::ToSparseCsrOptions,
    ) -> Tensor {
        must(self.to_sparse_csr_with(options))
    }

    /// Like `topk`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk(&self, k: i64, dim: i64) -> (Tensor, Tensor) {
        must(self.topk(k, dim))
    }

    /// Like `topk_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk_with(
        &self,
        k: i64,
        dim: i64,
        options: impl FnOnce(options::TopkOptions) -> options::TopkOptions,
    ) -> (Tensor, Tensor) {
        must(self.topk_with(k, dim, options))
    }

    /// Like `topk_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk_out(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.topk_out(k, dim, values, indices))
    }

    /// Like `topk_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk_out_with(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::TopkOutOptions) -> options::TopkOutOptions,
    ) {
        must(self.topk_out_with(k, dim, values, indices, options))
    }

    /// Like `trace`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trace(&self) -> Tensor {
        must(self.trace())
    }

    /// Like `trace_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trace_out(&self, out: &mut Tensor) {
        must(self.trace_out(out))
    }

    /// Like `transpose`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose(&self, dim0: i64, dim1: i64) -> Tensor {
        must(self.transpose(dim0, dim1))
    }

    /// Like `transpose_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose_(&mut self, dim0: i64, dim1: i64) -> &mut Self {
        must(self.transpose_(dim0, dim1))
    }

    /// Like `transpose_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose_copy(&self, dim0: i64, dim1: i64) -> Tensor {
        must(self.transpose_copy(dim0, dim1))
    }

    /// Like `transpose_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose_copy_out(&self, dim0: i64, dim1: i64, out: &mut Tensor) {
        must(self.transpose_copy_out(dim0, dim1, out))
    }

    /// Like `trapezoid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid(&self) -> Tensor {
        must(self.trapezoid())
    }

    /// Like `trapezoid_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid_with(
        &self,
        options: impl FnOnce(options::TrapezoidOptions) -> options::TrapezoidOptions,
    ) -> Tensor {
        must(self.trapezoid_with(options))
    }

    /// Like `trapezoid_x`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid_x(&self, x: &Tensor) -> Tensor {
        must(self.trapezoid_x(x))
    }

    /// Like `trapezoid_x_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid_x_with(
        &self,
        x: &Tensor,
        options: impl FnOnce(options::TrapezoidXOptions) -> options::TrapezoidXOptions,
    ) -> Tensor {
        must(self.trapezoid_x_with(x, options))
    }

    /// Like `trapz`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz(&self) -> Tensor {
        must(self.trapz())
    }

    /// Like `trapz_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz_with(
        &self,
        options: impl FnOnce(options::TrapzOptions) -> options::TrapzOptions,
    ) -> Tensor {
        must(self.trapz_with(options))
    }

    /// Like `trapz_x`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz_x(&self, x: &Tensor) -> Tensor {
        must(self.trapz_x(x))
    }

    /// Like `trapz_x_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz_x_with(
        &self,
        x: &Tensor,
        options: impl FnOnce(options::TrapzXOptions) -> options::TrapzXOptions,
    ) -> Tensor {
        must(self.trapz_x_with(x, options))
    }

    /// Like `triangular_solve`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve(&self, a: &Tensor) -> (Tensor, Tensor) {
        must(self.triangular_solve(a))
    }

    /// Like `triangular_solve_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve_with(
        &self,
        a: &Tensor,
        options: impl FnOnce(
            options::TriangularSolveOptions,
        ) -> options::TriangularSolveOptions,
    ) -> (Tensor, Tensor) {
        must(self.triangular_solve_with(a, options))
    }

    /// Like `triangular_solve_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve_out(&self, a: &Tensor, x: &mut Tensor, m: &mut Tensor) {
        must(self.triangular_solve_out(a, x, m))
    }

    /// Like `triangular_solve_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve_out_with(
        &self,
        a: &Tensor,
        x: &mut Tensor,
        m: &mut Tensor,
        options: impl FnOnce(
            options::TriangularSolveOutOptions,
        ) -> options::TriangularSolveOutOptions,
    ) {
        must(self.triangular_solve_out_with(a, x, m, options))
    }

    /// Like `tril`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril(&self, diagonal: i64) -> Tensor {
        must(self.tril(diagonal))
    }

    /// Like `tril_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_(&mut self, diagonal: i64) -> &mut Self {
        must(self.tril_(diagonal))
    }

    /// Like `tril_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_out(&self, diagonal: i64, out: &mut Tensor) {
        must(self.tril_out(diagonal, out))
    }

    /// Like `tril_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices(row: i64, col: i64) -> Tensor {
        must(Self::tril_indices(row, col))
    }

    /// Like `tril_indices_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices_with(
        row: i64,
        col: i64,
        options: impl FnOnce(options::TrilIndicesOptions) -> options::TrilIndicesOptions,
    ) -> Tensor {
        must(Self::tril_indices_with(row, col, options))
    }

    /// Like `tril_indices_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices_out(row: i64, col: i64, out: &mut Tensor) {
        must(Self::tril_indices_out(row, col, out))
    }

    /// Like `tril_indices_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices_out_with(
        row: i64,
        col: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::TrilIndicesOutOptions,
        ) -> options::TrilIndicesOutOptions,
    ) {
        must(Self::tril_indices_out_with(row, col, out, options))
    }

    /// Like `triplet_margin_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triplet_margin_loss(
        &self,
        positive: &Tensor,
        negative: &Tensor,
    ) -> Tensor {
        must(self.triplet_margin_loss(positive, negative))
    }

    /// Like `triplet_margin_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triplet_margin_loss_with(
        &self,
        positive: &Tensor,
        negative: &Tensor,
        options: impl FnOnce(
            options::TripletMarginLossOptions,
        ) -> options::TripletMarginLossOptions,
    ) -> Tensor {
        must(self.triplet_margin_loss_with(positive, negative, options))
    }

    /// Like `triu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu(&self, diagonal: i64) -> Tensor {
        must(self.triu(diagonal))
    }

    /// Like `triu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_(&mut self, diagonal: i64) -> &mut Self {
        must(self.triu_(diagonal))
    }

    /// Like `triu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_out(&self, diagonal: i64, out: &mut Tensor) {
        must(self.triu_out(diagonal, out))
    }

    /// Like `triu_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices(row: i64, col: i64) -> Tensor {
        must(Self::triu_indices(row, col))
    }

    /// Like `triu_indices_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices_with(
        row: i64,
        col: i64,
        options: impl FnOnce(options::TriuIndicesOptions) -> options::TriuIndicesOptions,
    ) -> Tensor {
        must(Self::triu_indices_with(row, col, options))
    }

    /// Like `triu_indices_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices_out(row: i64, col: i64, out: &mut Tensor) {
        must(Self::triu_indices_out(row, col, out))
    }

    /// Like `triu_indices_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices_out_with(
        row: i64,
        col: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::TriuIndicesOutOptions,
        ) -> options::TriuIndicesOutOptions,
    ) {
        must(Self::triu_indices_out_with(row, col, out, options))
    }

    /// Like `true_divide_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.true_divide_scalar(other))
    }

    /// Like `true_divide`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide(&self, other: &Tensor) -> Tensor {
        must(self.true_divide(other))
    }

    /// Like `true_divide_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.true_divide_scalar_(other))
    }

    /// Like `true_divide_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_(&mut self, other: &Tensor) -> &mut Self {
        must(self.true_divide_(other))
    }

    /// Like `true_divide_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.true_divide_out(other, out))
    }

    /// Like `trunc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trunc(&self) -> Tensor {
        must(self.trunc())
    }

    /// Like `trunc_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trunc_(&mut self) -> &mut Self {
        must(self.trunc_())
    }

    /// Like `trunc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trunc_out(&self, out: &mut Tensor) {
        must(self.trunc_out(out))
    }

    /// Like `type_as`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_type_as(&self, other: &Tensor) -> Tensor {
        must(self.type_as(other))
    }
}
