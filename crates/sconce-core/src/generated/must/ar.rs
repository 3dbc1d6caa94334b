// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `arange`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange(end: impl Into<Scalar>) -> Tensor {
        must(Self::arange(end))
    }

    /// Like `arange_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_with(
        end: impl Into<Scalar>,
        options: impl FnOnce(options::ArangeOptions) -> options::ArangeOptions,
    ) -> Tensor {
        must(Self::arange_with(end, options))
    }

    /// Like `arange_start`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_start(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
    ) -> Tensor {
        must(Self::arange_start(start, end))
    }

    /// Like `arange_start_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_start_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        options: impl FnOnce(options::ArangeStartOptions) -> options::ArangeStartOptions,
    ) -> Tensor {
        must(Self::arange_start_with(start, end, options))
    }

    /// Like `arange_step`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_step(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
    ) -> Tensor {
        must(Self::arange_step(start, end, step))
    }

    /// Like `arange_step_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_step_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        options: impl FnOnce(options::ArangeStepOptions) -> options::ArangeStepOptions,
    ) -> Tensor {
        must(Self::arange_step_with(start, end, step, options))
    }

    /// Like `arange_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_out(end: impl Into<Scalar>, out: &mut Tensor) {
        must(Self::arange_out(end, out))
    }

    /// Like `arange_step_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_step_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(Self::arange_step_out(start, end, step, out))
    }

    /// Like `arccos`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccos(&self) -> Tensor {
        must(self.arccos())
    }

    /// Like `arccos_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccos_(&mut self) -> &mut Self {
        must(self.arccos_())
    }

    /// Like `arccos_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccos_out(&self, out: &mut Tensor) {
        must(self.arccos_out(out))
    }

    /// Like `arccosh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccosh(&self) -> Tensor {
        must(self.arccosh())
    }

    /// Like `arccosh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccosh_(&mut self) -> &mut Self {
        must(self.arccosh_())
    }

    /// Like `arccosh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccosh_out(&self, out: &mut Tensor) {
        must(self.arccosh_out(out))
    }

    /// Like `arcsin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsin(&self) -> Tensor {
        must(self.arcsin())
    }

    /// Like `arcsin_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsin_(&mut self) -> &mut Self {
        must(self.arcsin_())
    }

    /// Like `arcsin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsin_out(&self, out: &mut Tensor) {
        must(self.arcsin_out(out))
    }

    /// Like `arcsinh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsinh(&self) -> Tensor {
        must(self.arcsinh())
    }

    /// Like `arcsinh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsinh_(&mut self) -> &mut Self {
        must(self.arcsinh_())
    }

    /// Like `arcsinh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsinh_out(&self, out: &mut Tensor) {
        must(self.arcsinh_out(out))
    }

    /// Like `arctan`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan(&self) -> Tensor {
        must(self.arctan())
    }

    /// Like `arctan_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan_(&mut self) -> &mut Self {
        must(self.arctan_())
    }

    /// Like `arctan_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan_out(&self, out: &mut Tensor) {
        must(self.arctan_out(out))
    }

    /// Like `arctan2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan2(&self, other: &Tensor) -> Tensor {
        must(self.arctan2(other))
    }

    /// Like `arctan2_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan2_(&mut self, other: &Tensor) -> &mut Self {
        must(self.arctan2_(other))
    }

    /// Like `arctan2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan2_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.arctan2_out(other, out))
    }

    /// Like `arctanh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctanh(&self) -> Tensor {
        must(self.arctanh())
    }

    /// Like `arctanh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctanh_(&mut self) -> &mut Self {
        must(self.arctanh_())
    }

    /// Like `arctanh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctanh_out(&self, out: &mut Tensor) {
        must(self.arctanh_out(out))
    }

    /// Like `argmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax(&self, dim: impl Into<Option<i64>>) -> Tensor {
        must(self.argmax(dim))
    }

    /// Like `argmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(options::ArgmaxOptions) -> options::ArgmaxOptions,
    ) -> Tensor {
        must(self.argmax_with(dim, options))
    }

    /// Like `argmax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax_out(&self, dim: impl Into<Option<i64>>, out: &mut Tensor) {
        must(self.argmax_out(dim, out))
    }

    /// Like `argmax_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax_out_with(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(options::ArgmaxOutOptions) -> options::ArgmaxOutOptions,
    ) {
        must(self.argmax_out_with(dim, out, options))
    }

    /// Like `argmin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin(&self, dim: impl Into<Option<i64>>) -> Tensor {
        must(self.argmin(dim))
    }

    /// Like `argmin_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(options::ArgminOptions) -> options::ArgminOptions,
    ) -> Tensor {
        must(self.argmin_with(dim, options))
    }

    /// Like `argmin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin_out(&self, dim: impl Into<Option<i64>>, out: &mut Tensor) {
        must(self.argmin_out(dim, out))
    }

    /// Like `argmin_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin_out_with(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(options::ArgminOutOptions) -> options::ArgminOutOptions,
    ) {
        must(self.argmin_out_with(dim, out, options))
    }

    /// Like `argsort`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort(&self, dim: i64) -> Tensor {
        must(self.argsort(dim))
    }

    /// Like `argsort_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::ArgsortOptions) -> options::ArgsortOptions,
    ) -> Tensor {
        must(self.argsort_with(dim, options))
    }

    /// Like `argsort_stable`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable(&self, stable: bool, dim: i64) -> Tensor {
        must(self.argsort_stable(stable, dim))
    }

    /// Like `argsort_stable_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable_with(
        &self,
        stable: bool,
        dim: i64,
        options: impl FnOnce(
            options::ArgsortStableOptions,
        ) -> options::ArgsortStableOptions,
    ) -> Tensor {
        must(self.argsort_stable_with(stable, dim, options))
    }

    /// Like `argsort_stable_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable_out(&self, stable: bool, dim: i64, out: &mut Tensor) {
        must(self.argsort_stable_out(stable, dim, out))
    }

    /// Like `argsort_stable_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable_out_with(
        &self,
        stable: bool,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ArgsortStableOutOptions,
        ) -> options::ArgsortStableOutOptions,
    ) {
        must(self.argsort_stable_out_with(stable, dim, out, options))
    }

    /// Like `argwhere`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argwhere(&self) -> Tensor {
        must(self.argwhere())
    }

    /// Like `as_strided`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided(&self, size: impl IntList, stride: impl IntList) -> Tensor {
        must(self.as_strided(size, stride))
    }

    /// Like `as_strided_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(options::AsStridedOptions) -> options::AsStridedOptions,
    ) -> Tensor {
        must(self.as_strided_with(size, stride, options))
    }

    /// Like `as_strided_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_(
        &mut self,
        size: impl IntList,
        stride: impl IntList,
    ) -> &mut Self {
        must(self.as_strided_(size, stride))
    }

    /// Like `as_strided_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_with_(
        &mut self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::AsStridedInPlaceOptions,
        ) -> options::AsStridedInPlaceOptions,
    ) -> &mut Self {
        must(self.as_strided_with_(size, stride, options))
    }

    /// Like `as_strided_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Tensor {
        must(self.as_strided_copy(size, stride))
    }

    /// Like `as_strided_copy_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::AsStridedCopyOptions,
        ) -> options::AsStridedCopyOptions,
    ) -> Tensor {
        must(self.as_strided_copy_with(size, stride, options))
    }

    /// Like `as_strided_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy_out(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(self.as_strided_copy_out(size, stride, out))
    }

    /// Like `as_strided_copy_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy_out_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AsStridedCopyOutOptions,
        ) -> options::AsStridedCopyOutOptions,
    ) {
        must(self.as_strided_copy_out_with(size, stride, out, options))
    }

    /// Like `as_strided_scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
    ) -> Tensor {
        must(self.as_strided_scatter(src, size, stride))
    }

    /// Like `as_strided_scatter_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter_with(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::AsStridedScatterOptions,
        ) -> options::AsStridedScatterOptions,
    ) -> Tensor {
        must(self.as_strided_scatter_with(src, size, stride, options))
    }

    /// Like `as_strided_scatter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter_out(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(self.as_strided_scatter_out(src, size, stride, out))
    }

    /// Like `as_strided_scatter_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter_out_with(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AsStridedScatterOutOptions,
        ) -> options::AsStridedScatterOutOptions,
    ) {
        must(self.as_strided_scatter_out_with(src, size, stride, out, options))
    }

    /// Like `asin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asin(&self) -> Tensor {
        must(self.asin())
    }

    /// Like `asin_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asin_(&mut self) -> &mut Self {
        must(self.asin_())
    }

    /// Like `asin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asin_out(&self, out: &mut Tensor) {
        must(self.asin_out(out))
    }

    /// Like `asinh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asinh(&self) -> Tensor {
        must(self.asinh())
    }

    /// Like `asinh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asinh_(&mut self) -> &mut Self {
        must(self.asinh_())
    }

    /// Like `asinh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asinh_out(&self, out: &mut Tensor) {
        must(self.asinh_out(out))
    }

    /// Like `atan`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan(&self) -> Tensor {
        must(self.atan())
    }

    /// Like `atan_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan_(&mut self) -> &mut Self {
        must(self.atan_())
    }

    /// Like `atan_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan_out(&self, out: &mut Tensor) {
        must(self.atan_out(out))
    }

    /// Like `atan2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan2(&self, other: &Tensor) -> Tensor {
        must(self.atan2(other))
    }

    /// Like `atan2_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan2_(&mut self, other: &Tensor) -> &mut Self {
        must(self.atan2_(other))
    }

    /// Like `atan2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan2_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.atan2_out(other, out))
    }

    /// Like `atanh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atanh(&self) -> Tensor {
        must(self.atanh())
    }

    /// Like `atanh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atanh_(&mut self) -> &mut Self {
        must(self.atanh_())
    }

    /// Like `atanh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atanh_out(&self, out: &mut Tensor) {
        must(self.atanh_out(out))
    }

    /// Like `atleast_1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_1d(&self) -> Tensor {
        must(self.atleast_1d())
    }

    /// Like `atleast_1d_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_1d_list(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::atleast_1d_list(tensors))
    }

    /// Like `atleast_2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_2d(&self) -> Tensor {
        must(self.atleast_2d())
    }

    /// Like `atleast_2d_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_2d_list(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::atleast_2d_list(tensors))
    }

    /// Like `atleast_3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_3d(&self) -> Tensor {
        must(self.atleast_3d())
    }

    /// Like `atleast_3d_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_3d_list(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::atleast_3d_list(tensors))
    }

    /// Like `avg_pool1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d(&self, kernel_size: impl IntList<1>) -> Tensor {
        must(self.avg_pool1d(kernel_size))
    }

    /// Like `avg_pool1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(options::AvgPool1dOptions) -> options::AvgPool1dOptions,
    ) -> Tensor {
        must(self.avg_pool1d_with(kernel_size, options))
    }

    /// Like `avg_pool1d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d_out(&self, kernel_size: impl IntList<1>, out: &mut Tensor) {
        must(self.avg_pool1d_out(kernel_size, out))
    }

    /// Like `avg_pool1d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d_out_with(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AvgPool1dOutOptions,
        ) -> options::AvgPool1dOutOptions,
    ) {
        must(self.avg_pool1d_out_with(kernel_size, out, options))
    }

    /// Like `avg_pool2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d(&self, kernel_size: impl IntList<2>) -> Tensor {
        must(self.avg_pool2d(kernel_size))
    }

    /// Like `avg_pool2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(options::AvgPool2dOptions) -> options::AvgPool2dOptions,
    ) -> Tensor {
        must(self.avg_pool2d_with(kernel_size, options))
    }

    /// Like `avg_pool2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d_out(&self, kernel_size: impl IntList<2>, out: &mut Tensor) {
        must(self.avg_pool2d_out(kernel_size, out))
    }

    /// Like `avg_pool2d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AvgPool2dOutOptions,
        ) -> options::AvgPool2dOutOptions,
    ) {
        must(self.avg_pool2d_out_with(kernel_size, out, options))
    }

    /// Like `avg_pool3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d(&self, kernel_size: impl IntList<3>) -> Tensor {
        must(self.avg_pool3d(kernel_size))
    }

    /// Like `avg_pool3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(options::AvgPool3dOptions) -> options::AvgPool3dOptions,
    ) -> Tensor {
        must(self.avg_pool3d_with(kernel_size, options))
    }

    /// Like `avg_pool3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d_out(&self, kernel_size: impl IntList<3>, out: &mut Tensor) {
        must(self.avg_pool3d_out(kernel_size, out))
    }

    /// Like `avg_pool3d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AvgPool3dOutOptions,
        ) -> options::AvgPool3dOutOptions,
    ) {
        must(self.avg_pool3d_out_with(kernel_size, out, options))
    }
}
