// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `i0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_i0(&self) -> Tensor {
        must(self.i0())
    }

    /// Like `i0_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_i0_(&mut self) -> &mut Self {
        must(self.i0_())
    }

    /// Like `i0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_i0_out(&self, out: &mut Tensor) {
        must(self.i0_out(out))
    }

    /// Like `igamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igamma(&self, other: &Tensor) -> Tensor {
        must(self.igamma(other))
    }

    /// Like `igamma_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igamma_(&mut self, other: &Tensor) -> &mut Self {
        must(self.igamma_(other))
    }

    /// Like `igamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igamma_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.igamma_out(other, out))
    }

    /// Like `igammac`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igammac(&self, other: &Tensor) -> Tensor {
        must(self.igammac(other))
    }

    /// Like `igammac_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igammac_(&mut self, other: &Tensor) -> &mut Self {
        must(self.igammac_(other))
    }

    /// Like `igammac_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igammac_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.igammac_out(other, out))
    }

    /// Like `im2col`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_im2col(
        &self,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
    ) -> Tensor {
        must(self.im2col(kernel_size, dilation, padding, stride))
    }

    /// Like `im2col_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_im2col_out(
        &self,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.im2col_out(kernel_size, dilation, padding, stride, out))
    }

    /// Like `imag`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_imag(&self) -> Tensor {
        must(self.imag())
    }

    /// Like `index`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index(&self, indices: impl OptionalTensorList) -> Tensor {
        must(self.index(indices))
    }

    /// Like `index_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_out(&self, indices: impl OptionalTensorList, out: &mut Tensor) {
        must(self.index_out(indices, out))
    }

    /// Like `index_add`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add(&self, dim: i64, index: &Tensor, source: &Tensor) -> Tensor {
        must(self.index_add(dim, index, source))
    }

    /// Like `index_add_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(options::IndexAddOptions) -> options::IndexAddOptions,
    ) -> Tensor {
        must(self.index_add_with(dim, index, source, options))
    }

    /// Like `index_add_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> &mut Self {
        must(self.index_add_(dim, index, source))
    }

    /// Like `index_add_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(
            options::IndexAddInPlaceOptions,
        ) -> options::IndexAddInPlaceOptions,
    ) -> &mut Self {
        must(self.index_add_with_(dim, index, source, options))
    }

    /// Like `index_add_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_add_out(dim, index, source, out))
    }

    /// Like `index_add_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::IndexAddOutOptions) -> options::IndexAddOutOptions,
    ) {
        must(self.index_add_out_with(dim, index, source, out, options))
    }

    /// Like `index_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_copy(&self, dim: i64, index: &Tensor, source: &Tensor) -> Tensor {
        must(self.index_copy(dim, index, source))
    }

    /// Like `index_copy_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_copy_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> &mut Self {
        must(self.index_copy_(dim, index, source))
    }

    /// Like `index_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_copy_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_copy_out(dim, index, source, out))
    }

    /// Like `index_fill`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.index_fill(dim, index, value))
    }

    /// Like `index_fill_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_tensor(
        &self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
    ) -> Tensor {
        must(self.index_fill_tensor(dim, index, value))
    }

    /// Like `index_fill_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.index_fill_(dim, index, value))
    }

    /// Like `index_fill_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_tensor_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
    ) -> &mut Self {
        must(self.index_fill_tensor_(dim, index, value))
    }

    /// Like `index_fill_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.index_fill_out(dim, index, value, out))
    }

    /// Like `index_fill_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_tensor_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_fill_tensor_out(dim, index, value, out))
    }

    /// Like `index_put`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
    ) -> Tensor {
        must(self.index_put(indices, values))
    }

    /// Like `index_put_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_with(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        options: impl FnOnce(options::IndexPutOptions) -> options::IndexPutOptions,
    ) -> Tensor {
        must(self.index_put_with(indices, values, options))
    }

    /// Like `index_put_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_(
        &mut self,
        indices: impl OptionalTensorList,
        values: &Tensor,
    ) -> &mut Self {
        must(self.index_put_(indices, values))
    }

    /// Like `index_put_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_with_(
        &mut self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        options: impl FnOnce(
            options::IndexPutInPlaceOptions,
        ) -> options::IndexPutInPlaceOptions,
    ) -> &mut Self {
        must(self.index_put_with_(indices, values, options))
    }

    /// Like `index_put_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_out(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_put_out(indices, values, out))
    }

    /// Like `index_put_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_out_with(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::IndexPutOutOptions) -> options::IndexPutOutOptions,
    ) {
        must(self.index_put_out_with(indices, values, out, options))
    }

    /// Like `index_reduce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
    ) -> Tensor {
        must(self.index_reduce(dim, index, source, reduce))
    }

    /// Like `index_reduce_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(options::IndexReduceOptions) -> options::IndexReduceOptions,
    ) -> Tensor {
        must(self.index_reduce_with(dim, index, source, reduce, options))
    }

    /// Like `index_reduce_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
    ) -> &mut Self {
        must(self.index_reduce_(dim, index, source, reduce))
    }

    /// Like `index_reduce_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(
            options::IndexReduceInPlaceOptions,
        ) -> options::IndexReduceInPlaceOptions,
    ) -> &mut Self {
        must(self.index_reduce_with_(dim, index, source, reduce, options))
    }

    /// Like `index_reduce_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
    ) {
        must(self.index_reduce_out(dim, index, source, reduce, out))
    }

    /// Like `index_reduce_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
        options: impl FnOnce(
            options::IndexReduceOutOptions,
        ) -> options::IndexReduceOutOptions,
    ) {
        must(self.index_reduce_out_with(dim, index, source, reduce, out, options))
    }

    /// Like `index_select`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_select(&self, dim: i64, index: &Tensor) -> Tensor {
        must(self.index_select(dim, index))
    }

    /// Like `index_select_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_select_out(&self, dim: i64, index: &Tensor, out: &mut Tensor) {
        must(self.index_select_out(dim, index, out))
    }

    /// Like `indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_indices(&self) -> Tensor {
        must(self.indices())
    }

    /// Like `indices_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_indices_copy(&self) -> Tensor {
        must(self.indices_copy())
    }

    /// Like `indices_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_indices_copy_out(&self, out: &mut Tensor) {
        must(self.indices_copy_out(out))
    }

    /// Like `inner`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inner(&self, other: &Tensor) -> Tensor {
        must(self.inner(other))
    }

    /// Like `inner_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inner_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.inner_out(other, out))
    }

    /// Like `instance_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_instance_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        use_input_stats: bool,
        momentum: f64,
        eps: f64,
        cudnn_enabled: bool,
    ) -> Tensor {
        must(
            self
                .instance_norm(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    use_input_stats,
                    momentum,
                    eps,
                    cudnn_enabled,
                ),
        )
    }

    /// Like `int_repr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_int_repr(&self) -> Tensor {
        must(self.int_repr())
    }

    /// Like `int_repr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_int_repr_out(&self, out: &mut Tensor) {
        must(self.int_repr_out(out))
    }

    /// Like `inverse`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inverse(&self) -> Tensor {
        must(self.inverse())
    }

    /// Like `inverse_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inverse_out(&self, out: &mut Tensor) {
        must(self.inverse_out(out))
    }

    /// Like `is_coalesced`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_coalesced(&self) -> bool {
        must(self.is_coalesced())
    }

    /// Like `is_complex`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_complex(&self) -> bool {
        must(self.is_complex())
    }

    /// Like `is_conj`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_conj(&self) -> bool {
        must(self.is_conj())
    }

    /// Like `is_distributed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_distributed(&self) -> bool {
        must(self.is_distributed())
    }

    /// Like `is_floating_point`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_floating_point(&self) -> bool {
        must(self.is_floating_point())
    }

    /// Like `is_inference`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_inference(&self) -> bool {
        must(self.is_inference())
    }

    /// Like `is_leaf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_leaf(&self) -> bool {
        must(self.is_leaf())
    }

    /// Like `is_neg`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_neg(&self) -> bool {
        must(self.is_neg())
    }

    /// Like `is_nonzero`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_nonzero(&self) -> bool {
        must(self.is_nonzero())
    }

    /// Like `is_pinned`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_pinned(&self) -> bool {
        must(self.is_pinned())
    }

    /// Like `is_pinned_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_pinned_with(
        &self,
        options: impl FnOnce(options::IsPinnedOptions) -> options::IsPinnedOptions,
    ) -> bool {
        must(self.is_pinned_with(options))
    }

    /// Like `is_same_size`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_same_size(&self, other: &Tensor) -> bool {
        must(self.is_same_size(other))
    }

    /// Like `is_set_to`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_set_to(&self, tensor: &Tensor) -> bool {
        must(self.is_set_to(tensor))
    }

    /// Like `is_signed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_signed(&self) -> bool {
        must(self.is_signed())
    }

    /// Like `is_vulkan_available`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_vulkan_available() -> bool {
        must(Self::is_vulkan_available())
    }

    /// Like `isclose`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isclose(&self, other: &Tensor) -> Tensor {
        must(self.isclose(other))
    }

    /// Like `isclose_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isclose_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::IscloseOptions) -> options::IscloseOptions,
    ) -> Tensor {
        must(self.isclose_with(other, options))
    }

    /// Like `isfinite`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isfinite(&self) -> Tensor {
        must(self.isfinite())
    }

    /// Like `scalar_isin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
    ) -> Tensor {
        must(Self::scalar_isin(element, test_elements))
    }

    /// Like `scalar_isin_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin_with(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        options: impl FnOnce(options::ScalarIsinOptions) -> options::ScalarIsinOptions,
    ) -> Tensor {
        must(Self::scalar_isin_with(element, test_elements, options))
    }

    /// Like `isin_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar(&self, test_element: impl Into<Scalar>) -> Tensor {
        must(self.isin_scalar(test_element))
    }

    /// Like `isin_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar_with(
        &self,
        test_element: impl Into<Scalar>,
        options: impl FnOnce(options::IsinScalarOptions) -> options::IsinScalarOptions,
    ) -> Tensor {
        must(self.isin_scalar_with(test_element, options))
    }

    /// Like `isin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin(&self, test_elements: &Tensor) -> Tensor {
        must(self.isin(test_elements))
    }

    /// Like `isin_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_with(
        &self,
        test_elements: &Tensor,
        options: impl FnOnce(options::IsinOptions) -> options::IsinOptions,
    ) -> Tensor {
        must(self.isin_with(test_elements, options))
    }

    /// Like `scalar_isin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin_out(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_isin_out(element, test_elements, out))
    }

    /// Like `scalar_isin_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin_out_with(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScalarIsinOutOptions,
        ) -> options::ScalarIsinOutOptions,
    ) {
        must(Self::scalar_isin_out_with(element, test_elements, out, options))
    }

    /// Like `isin_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar_out(
        &self,
        test_element: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.isin_scalar_out(test_element, out))
    }

    /// Like `isin_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar_out_with(
        &self,
        test_element: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::IsinScalarOutOptions,
        ) -> options::IsinScalarOutOptions,
    ) {
        must(self.isin_scalar_out_with(test_element, out, options))
    }

    /// Like `isin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_out(&self, test_elements: &Tensor, out: &mut Tensor) {
        must(self.isin_out(test_elements, out))
    }

    /// Like `isin_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_out_with(
        &self,
        test_elements: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::IsinOutOptions) -> options::IsinOutOptions,
    ) {
        must(self.isin_out_with(test_elements, out, options))
    }

    /// Like `isinf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isinf(&self) -> Tensor {
        must(self.isinf())
    }

    /// Like `isinf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isinf_out(&self, out: &mut Tensor) {
        must(self.isinf_out(out))
    }

    /// Like `isnan`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isnan(&self) -> Tensor {
        must(self.isnan())
    }

    /// Like `isnan_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isnan_out(&self, out: &mut Tensor) {
        must(self.isnan_out(out))
    }

    /// Like `isneginf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isneginf(&self) -> Tensor {
        must(self.isneginf())
    }

    /// Like `isneginf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isneginf_out(&self, out: &mut Tensor) {
        must(self.isneginf_out(out))
    }

    /// Like `isposinf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isposinf(&self) -> Tensor {
        must(self.isposinf())
    }

    /// Like `isposinf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isposinf_out(&self, out: &mut Tensor) {
        must(self.isposinf_out(out))
    }

    /// Like `isreal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isreal(&self) -> Tensor {
        must(self.isreal())
    }

    /// Like `istft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_istft(&self, n_fft: i64) -> Tensor {
        must(self.istft(n_fft))
    }

    /// Like `istft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_istft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(options::IstftOptions) -> options::IstftOptions,
    ) -> Tensor {
        must(self.istft_with(n_fft, options))
    }

    /// Like `item_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_item_scalar(&self) -> Scalar {
        must(self.item_scalar())
    }
}
