// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `data`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_data(&self) -> Tensor {
        must(self.data())
    }

    /// Like `deg2rad`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_deg2rad(&self) -> Tensor {
        must(self.deg2rad())
    }

    /// Like `deg2rad_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_deg2rad_(&mut self) -> &mut Self {
        must(self.deg2rad_())
    }

    /// Like `deg2rad_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_deg2rad_out(&self, out: &mut Tensor) {
        must(self.deg2rad_out(out))
    }

    /// Like `dense_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dense_dim(&self) -> i64 {
        must(self.dense_dim())
    }

    /// Like `dequantize`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize(&self) -> Tensor {
        must(self.dequantize())
    }

    /// Like `dequantize_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize_list(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::dequantize_list(tensors))
    }

    /// Like `dequantize_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize_out(&self, out: &mut Tensor) {
        must(self.dequantize_out(out))
    }

    /// Like `dequantize_list_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize_list_out(tensors: impl TensorList, out: &mut [Tensor]) {
        must(Self::dequantize_list_out(tensors, out))
    }

    /// Like `det`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_det(&self) -> Tensor {
        must(self.det())
    }

    /// Like `detach`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach(&self) -> Tensor {
        must(self.detach())
    }

    /// Like `detach_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach_(&mut self) -> &mut Self {
        must(self.detach_())
    }

    /// Like `detach_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach_copy(&self) -> Tensor {
        must(self.detach_copy())
    }

    /// Like `detach_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach_copy_out(&self, out: &mut Tensor) {
        must(self.detach_copy_out(out))
    }

    /// Like `diag`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag(&self) -> Tensor {
        must(self.diag())
    }

    /// Like `diag_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_with(
        &self,
        options: impl FnOnce(options::DiagOptions) -> options::DiagOptions,
    ) -> Tensor {
        must(self.diag_with(options))
    }

    /// Like `diag_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_out(&self, out: &mut Tensor) {
        must(self.diag_out(out))
    }

    /// Like `diag_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::DiagOutOptions) -> options::DiagOutOptions,
    ) {
        must(self.diag_out_with(out, options))
    }

    /// Like `diag_embed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed(&self) -> Tensor {
        must(self.diag_embed())
    }

    /// Like `diag_embed_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed_with(
        &self,
        options: impl FnOnce(options::DiagEmbedOptions) -> options::DiagEmbedOptions,
    ) -> Tensor {
        must(self.diag_embed_with(options))
    }

    /// Like `diag_embed_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed_out(&self, out: &mut Tensor) {
        must(self.diag_embed_out(out))
    }

    /// Like `diag_embed_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DiagEmbedOutOptions,
        ) -> options::DiagEmbedOutOptions,
    ) {
        must(self.diag_embed_out_with(out, options))
    }

    /// Like `diagflat`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagflat(&self) -> Tensor {
        must(self.diagflat())
    }

    /// Like `diagflat_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagflat_with(
        &self,
        options: impl FnOnce(options::DiagflatOptions) -> options::DiagflatOptions,
    ) -> Tensor {
        must(self.diagflat_with(options))
    }

    /// Like `diagonal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal(&self) -> Tensor {
        must(self.diagonal())
    }

    /// Like `diagonal_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_with(
        &self,
        options: impl FnOnce(options::DiagonalOptions) -> options::DiagonalOptions,
    ) -> Tensor {
        must(self.diagonal_with(options))
    }

    /// Like `diagonal_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy(&self) -> Tensor {
        must(self.diagonal_copy())
    }

    /// Like `diagonal_copy_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy_with(
        &self,
        options: impl FnOnce(
            options::DiagonalCopyOptions,
        ) -> options::DiagonalCopyOptions,
    ) -> Tensor {
        must(self.diagonal_copy_with(options))
    }

    /// Like `diagonal_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy_out(&self, out: &mut Tensor) {
        must(self.diagonal_copy_out(out))
    }

    /// Like `diagonal_copy_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DiagonalCopyOutOptions,
        ) -> options::DiagonalCopyOutOptions,
    ) {
        must(self.diagonal_copy_out_with(out, options))
    }

    /// Like `diagonal_scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter(&self, src: &Tensor) -> Tensor {
        must(self.diagonal_scatter(src))
    }

    /// Like `diagonal_scatter_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter_with(
        &self,
        src: &Tensor,
        options: impl FnOnce(
            options::DiagonalScatterOptions,
        ) -> options::DiagonalScatterOptions,
    ) -> Tensor {
        must(self.diagonal_scatter_with(src, options))
    }

    /// Like `diagonal_scatter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter_out(&self, src: &Tensor, out: &mut Tensor) {
        must(self.diagonal_scatter_out(src, out))
    }

    /// Like `diagonal_scatter_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter_out_with(
        &self,
        src: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DiagonalScatterOutOptions,
        ) -> options::DiagonalScatterOutOptions,
    ) {
        must(self.diagonal_scatter_out_with(src, out, options))
    }

    /// Like `diff`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff(&self) -> Tensor {
        must(self.diff())
    }

    /// Like `diff_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff_with(
        &self,
        options: impl FnOnce(options::DiffOptions) -> options::DiffOptions,
    ) -> Tensor {
        must(self.diff_with(options))
    }

    /// Like `diff_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff_out(&self, out: &mut Tensor) {
        must(self.diff_out(out))
    }

    /// Like `diff_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::DiffOutOptions) -> options::DiffOutOptions,
    ) {
        must(self.diff_out_with(out, options))
    }

    /// Like `digamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_digamma(&self) -> Tensor {
        must(self.digamma())
    }

    /// Like `digamma_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_digamma_(&mut self) -> &mut Self {
        must(self.digamma_())
    }

    /// Like `digamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_digamma_out(&self, out: &mut Tensor) {
        must(self.digamma_out(out))
    }

    /// Like `dist`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist(&self, other: &Tensor) -> Tensor {
        must(self.dist(other))
    }

    /// Like `dist_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::DistOptions) -> options::DistOptions,
    ) -> Tensor {
        must(self.dist_with(other, options))
    }

    /// Like `dist_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.dist_out(other, out))
    }

    /// Like `dist_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::DistOutOptions) -> options::DistOutOptions,
    ) {
        must(self.dist_out_with(other, out, options))
    }

    /// Like `div_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.div_scalar(other))
    }

    /// Like `div_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::DivScalarOptions) -> options::DivScalarOptions,
    ) -> Tensor {
        must(self.div_scalar_with(other, options))
    }

    /// Like `div`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div(&self, other: &Tensor) -> Tensor {
        must(self.div(other))
    }

    /// Like `div_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::DivOptions) -> options::DivOptions,
    ) -> Tensor {
        must(self.div_with(other, options))
    }

    /// Like `div_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.div_scalar_(other))
    }

    /// Like `div_scalar_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivScalarInPlaceOptions,
        ) -> options::DivScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.div_scalar_with_(other, options))
    }

    /// Like `div_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_(&mut self, other: &Tensor) -> &mut Self {
        must(self.div_(other))
    }

    /// Like `div_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::DivInPlaceOptions) -> options::DivInPlaceOptions,
    ) -> &mut Self {
        must(self.div_with_(other, options))
    }

    /// Like `div_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.div_scalar_out(other, out))
    }

    /// Like `div_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DivScalarOutOptions,
        ) -> options::DivScalarOutOptions,
    ) {
        must(self.div_scalar_out_with(other, out, options))
    }

    /// Like `div_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.div_out(other, out))
    }

    /// Like `div_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::DivOutOptions) -> options::DivOutOptions,
    ) {
        must(self.div_out_with(other, out, options))
    }

    /// Like `divide_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.divide_scalar(other))
    }

    /// Like `divide_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivideScalarOptions,
        ) -> options::DivideScalarOptions,
    ) -> Tensor {
        must(self.divide_scalar_with(other, options))
    }

    /// Like `divide`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide(&self, other: &Tensor) -> Tensor {
        must(self.divide(other))
    }

    /// Like `divide_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::DivideOptions) -> options::DivideOptions,
    ) -> Tensor {
        must(self.divide_with(other, options))
    }

    /// Like `divide_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.divide_scalar_(other))
    }

    /// Like `divide_scalar_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivideScalarInPlaceOptions,
        ) -> options::DivideScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.divide_scalar_with_(other, options))
    }

    /// Like `divide_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_(&mut self, other: &Tensor) -> &mut Self {
        must(self.divide_(other))
    }

    /// Like `divide_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(
            options::DivideInPlaceOptions,
        ) -> options::DivideInPlaceOptions,
    ) -> &mut Self {
        must(self.divide_with_(other, options))
    }

    /// Like `divide_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.divide_out(other, out))
    }

    /// Like `divide_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::DivideOutOptions) -> options::DivideOutOptions,
    ) {
        must(self.divide_out_with(other, out, options))
    }

    /// Like `dot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dot(&self, tensor: &Tensor) -> Tensor {
        must(self.dot(tensor))
    }

    /// Like `dot_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dot_out(&self, tensor: &Tensor, out: &mut Tensor) {
        must(self.dot_out(tensor, out))
    }

    /// Like `dropout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.dropout(p, train))
    }

    /// Like `dropout_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.dropout_(p, train))
    }

    /// Like `dsplit_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dsplit_indices(&self, indices: impl IntList) -> Vec<Tensor> {
        must(self.dsplit_indices(indices))
    }

    /// Like `dsplit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dsplit(&self, sections: i64) -> Vec<Tensor> {
        must(self.dsplit(sections))
    }

    /// Like `dstack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dstack(tensors: impl TensorList) -> Tensor {
        must(Self::dstack(tensors))
    }

    /// Like `dstack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dstack_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::dstack_out(tensors, out))
    }
}
