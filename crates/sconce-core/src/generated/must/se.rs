// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `searchsorted_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar(&self, input: impl Into<Scalar>) -> Tensor {
        must(self.searchsorted_scalar(input))
    }

    /// Like `searchsorted_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar_with(
        &self,
        input: impl Into<Scalar>,
        options: impl FnOnce(
            options::SearchsortedScalarOptions,
        ) -> options::SearchsortedScalarOptions,
    ) -> Tensor {
        must(self.searchsorted_scalar_with(input, options))
    }

    /// Like `searchsorted`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted(&self, input: &Tensor) -> Tensor {
        must(self.searchsorted(input))
    }

    /// Like `searchsorted_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_with(
        &self,
        input: &Tensor,
        options: impl FnOnce(
            options::SearchsortedOptions,
        ) -> options::SearchsortedOptions,
    ) -> Tensor {
        must(self.searchsorted_with(input, options))
    }

    /// Like `searchsorted_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar_out(
        &self,
        input: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.searchsorted_scalar_out(input, out))
    }

    /// Like `searchsorted_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar_out_with(
        &self,
        input: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SearchsortedScalarOutOptions,
        ) -> options::SearchsortedScalarOutOptions,
    ) {
        must(self.searchsorted_scalar_out_with(input, out, options))
    }

    /// Like `searchsorted_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_out(&self, input: &Tensor, out: &mut Tensor) {
        must(self.searchsorted_out(input, out))
    }

    /// Like `searchsorted_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_out_with(
        &self,
        input: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SearchsortedOutOptions,
        ) -> options::SearchsortedOutOptions,
    ) {
        must(self.searchsorted_out_with(input, out, options))
    }

    /// Like `segment_reduce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce(&self, reduce: SegmentReduction) -> Tensor {
        must(self.segment_reduce(reduce))
    }

    /// Like `segment_reduce_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce_with(
        &self,
        reduce: SegmentReduction,
        options: impl FnOnce(
            options::SegmentReduceOptions,
        ) -> options::SegmentReduceOptions,
    ) -> Tensor {
        must(self.segment_reduce_with(reduce, options))
    }

    /// Like `segment_reduce_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce_out(&self, reduce: SegmentReduction, out: &mut Tensor) {
        must(self.segment_reduce_out(reduce, out))
    }

    /// Like `segment_reduce_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce_out_with(
        &self,
        reduce: SegmentReduction,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SegmentReduceOutOptions,
        ) -> options::SegmentReduceOutOptions,
    ) {
        must(self.segment_reduce_out_with(reduce, out, options))
    }

    /// Like `select`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select(&self, dim: i64, index: i64) -> Tensor {
        must(self.select(dim, index))
    }

    /// Like `select_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select_copy(&self, dim: i64, index: i64) -> Tensor {
        must(self.select_copy(dim, index))
    }

    /// Like `select_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select_copy_out(&self, dim: i64, index: i64, out: &mut Tensor) {
        must(self.select_copy_out(dim, index, out))
    }

    /// Like `select_scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select_scatter(&self, src: &Tensor, dim: i64, index: i64) -> Tensor {
        must(self.select_scatter(src, dim, index))
    }

    /// Like `select_scatter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select_scatter_out(
        &self,
        src: &Tensor,
        dim: i64,
        index: i64,
        out: &mut Tensor,
    ) {
        must(self.select_scatter_out(src, dim, index, out))
    }

    /// Like `selu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_selu(&self) -> Tensor {
        must(self.selu())
    }

    /// Like `selu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_selu_(&mut self) -> &mut Self {
        must(self.selu_())
    }

    /// Like `set_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_(&mut self) -> &mut Self {
        must(self.set_())
    }

    /// Like `set_storage_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_storage_(&mut self, source: &Storage) -> &mut Self {
        must(self.set_storage_(source))
    }

    /// Like `set_storage_strided_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_storage_strided_(
        &mut self,
        source: &Storage,
        storage_offset: i64,
        size: impl IntList,
    ) -> &mut Self {
        must(self.set_storage_strided_(source, storage_offset, size))
    }

    /// Like `set_storage_strided_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_storage_strided_with_(
        &mut self,
        source: &Storage,
        storage_offset: i64,
        size: impl IntList,
        options: impl FnOnce(
            options::SetStorageStridedInPlaceOptions,
        ) -> options::SetStorageStridedInPlaceOptions,
    ) -> &mut Self {
        must(self.set_storage_strided_with_(source, storage_offset, size, options))
    }

    /// Like `set_source_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_source_(&mut self, source: &Tensor) -> &mut Self {
        must(self.set_source_(source))
    }

    /// Like `set_source_strided_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_source_strided_(
        &mut self,
        source: &Tensor,
        storage_offset: i64,
        size: impl IntList,
    ) -> &mut Self {
        must(self.set_source_strided_(source, storage_offset, size))
    }

    /// Like `set_source_strided_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_source_strided_with_(
        &mut self,
        source: &Tensor,
        storage_offset: i64,
        size: impl IntList,
        options: impl FnOnce(
            options::SetSourceStridedInPlaceOptions,
        ) -> options::SetSourceStridedInPlaceOptions,
    ) -> &mut Self {
        must(self.set_source_strided_with_(source, storage_offset, size, options))
    }

    /// Like `set_data`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_data(&mut self, new_data: &Tensor) {
        must(self.set_data(new_data))
    }

    /// Like `sgn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sgn(&self) -> Tensor {
        must(self.sgn())
    }

    /// Like `sgn_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sgn_(&mut self) -> &mut Self {
        must(self.sgn_())
    }

    /// Like `sgn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sgn_out(&self, out: &mut Tensor) {
        must(self.sgn_out(out))
    }

    /// Like `sigmoid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sigmoid(&self) -> Tensor {
        must(self.sigmoid())
    }

    /// Like `sigmoid_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sigmoid_(&mut self) -> &mut Self {
        must(self.sigmoid_())
    }

    /// Like `sigmoid_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sigmoid_out(&self, out: &mut Tensor) {
        must(self.sigmoid_out(out))
    }

    /// Like `sign`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sign(&self) -> Tensor {
        must(self.sign())
    }

    /// Like `sign_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sign_(&mut self) -> &mut Self {
        must(self.sign_())
    }

    /// Like `sign_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sign_out(&self, out: &mut Tensor) {
        must(self.sign_out(out))
    }

    /// Like `signbit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_signbit(&self) -> Tensor {
        must(self.signbit())
    }

    /// Like `signbit_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_signbit_out(&self, out: &mut Tensor) {
        must(self.signbit_out(out))
    }

    /// Like `silu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_silu(&self) -> Tensor {
        must(self.silu())
    }

    /// Like `silu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_silu_(&mut self) -> &mut Self {
        must(self.silu_())
    }

    /// Like `silu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_silu_out(&self, out: &mut Tensor) {
        must(self.silu_out(out))
    }

    /// Like `sin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sin(&self) -> Tensor {
        must(self.sin())
    }

    /// Like `sin_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sin_(&mut self) -> &mut Self {
        must(self.sin_())
    }

    /// Like `sin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sin_out(&self, out: &mut Tensor) {
        must(self.sin_out(out))
    }

    /// Like `sinc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinc(&self) -> Tensor {
        must(self.sinc())
    }

    /// Like `sinc_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinc_(&mut self) -> &mut Self {
        must(self.sinc_())
    }

    /// Like `sinc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinc_out(&self, out: &mut Tensor) {
        must(self.sinc_out(out))
    }

    /// Like `sinh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinh(&self) -> Tensor {
        must(self.sinh())
    }

    /// Like `sinh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinh_(&mut self) -> &mut Self {
        must(self.sinh_())
    }

    /// Like `sinh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinh_out(&self, out: &mut Tensor) {
        must(self.sinh_out(out))
    }

    /// Like `size`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_size(&self, dim: i64) -> i64 {
        must(self.size(dim))
    }

    /// Like `slice`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.slice(dim, start, end))
    }

    /// Like `slice_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(options::SliceOptions) -> options::SliceOptions,
    ) -> Tensor {
        must(self.slice_with(dim, start, end, options))
    }

    /// Like `slice_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_copy(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.slice_copy(dim, start, end))
    }

    /// Like `slice_copy_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_copy_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(options::SliceCopyOptions) -> options::SliceCopyOptions,
    ) -> Tensor {
        must(self.slice_copy_with(dim, start, end, options))
    }

    /// Like `slice_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_copy_out(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
    ) {
        must(self.slice_copy_out(dim, start, end, out))
    }

    /// Like `slice_copy_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_copy_out_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SliceCopyOutOptions,
        ) -> options::SliceCopyOutOptions,
    ) {
        must(self.slice_copy_out_with(dim, start, end, out, options))
    }

    /// Like `slice_scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_scatter(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.slice_scatter(src, dim, start, end))
    }

    /// Like `slice_scatter_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_scatter_with(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::SliceScatterOptions,
        ) -> options::SliceScatterOptions,
    ) -> Tensor {
        must(self.slice_scatter_with(src, dim, start, end, options))
    }

    /// Like `slice_scatter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_scatter_out(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
    ) {
        must(self.slice_scatter_out(src, dim, start, end, out))
    }

    /// Like `slice_scatter_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_scatter_out_with(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SliceScatterOutOptions,
        ) -> options::SliceScatterOutOptions,
    ) {
        must(self.slice_scatter_out_with(src, dim, start, end, out, options))
    }

    /// Like `slogdet`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slogdet(&self) -> (Tensor, Tensor) {
        must(self.slogdet())
    }

    /// Like `slogdet_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slogdet_out(&self, sign: &mut Tensor, logabsdet: &mut Tensor) {
        must(self.slogdet_out(sign, logabsdet))
    }
}
