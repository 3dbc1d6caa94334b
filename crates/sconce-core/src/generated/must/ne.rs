// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `ne_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.ne_scalar(other))
    }

    /// Like `ne`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne(&self, other: &Tensor) -> Tensor {
        must(self.ne(other))
    }

    /// Like `ne_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.ne_scalar_(other))
    }

    /// Like `ne_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_(&mut self, other: &Tensor) -> &mut Self {
        must(self.ne_(other))
    }

    /// Like `ne_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.ne_scalar_out(other, out))
    }

    /// Like `ne_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.ne_out(other, out))
    }

    /// Like `neg`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_neg(&self) -> Tensor {
        must(self.neg())
    }

    /// Like `neg_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_neg_(&mut self) -> &mut Self {
        must(self.neg_())
    }

    /// Like `neg_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_neg_out(&self, out: &mut Tensor) {
        must(self.neg_out(out))
    }

    /// Like `negative`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_negative(&self) -> Tensor {
        must(self.negative())
    }

    /// Like `negative_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_negative_(&mut self) -> &mut Self {
        must(self.negative_())
    }

    /// Like `negative_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_negative_out(&self, out: &mut Tensor) {
        must(self.negative_out(out))
    }

    /// Like `nested_to_padded_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nested_to_padded_tensor(&self, padding: f64) -> Tensor {
        must(self.nested_to_padded_tensor(padding))
    }

    /// Like `nested_to_padded_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nested_to_padded_tensor_with(
        &self,
        padding: f64,
        options: impl FnOnce(
            options::NestedToPaddedTensorOptions,
        ) -> options::NestedToPaddedTensorOptions,
    ) -> Tensor {
        must(self.nested_to_padded_tensor_with(padding, options))
    }

    /// Like `new_empty`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty(&self, size: impl IntList) -> Tensor {
        must(self.new_empty(size))
    }

    /// Like `new_empty_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::NewEmptyOptions) -> options::NewEmptyOptions,
    ) -> Tensor {
        must(self.new_empty_with(size, options))
    }

    /// Like `new_empty_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.new_empty_out(size, out))
    }

    /// Like `new_empty_strided`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_strided(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Tensor {
        must(self.new_empty_strided(size, stride))
    }

    /// Like `new_empty_strided_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_strided_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::NewEmptyStridedOptions,
        ) -> options::NewEmptyStridedOptions,
    ) -> Tensor {
        must(self.new_empty_strided_with(size, stride, options))
    }

    /// Like `new_empty_strided_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_strided_out(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(self.new_empty_strided_out(size, stride, out))
    }

    /// Like `new_full`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_full(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.new_full(size, fill_value))
    }

    /// Like `new_full_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_full_with(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(options::NewFullOptions) -> options::NewFullOptions,
    ) -> Tensor {
        must(self.new_full_with(size, fill_value, options))
    }

    /// Like `new_full_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_full_out(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.new_full_out(size, fill_value, out))
    }

    /// Like `new_ones`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_ones(&self, size: impl IntList) -> Tensor {
        must(self.new_ones(size))
    }

    /// Like `new_ones_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_ones_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::NewOnesOptions) -> options::NewOnesOptions,
    ) -> Tensor {
        must(self.new_ones_with(size, options))
    }

    /// Like `new_ones_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_ones_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.new_ones_out(size, out))
    }

    /// Like `new_zeros`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_zeros(&self, size: impl IntList) -> Tensor {
        must(self.new_zeros(size))
    }

    /// Like `new_zeros_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_zeros_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::NewZerosOptions) -> options::NewZerosOptions,
    ) -> Tensor {
        must(self.new_zeros_with(size, options))
    }

    /// Like `new_zeros_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_zeros_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.new_zeros_out(size, out))
    }

    /// Like `nextafter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nextafter(&self, other: &Tensor) -> Tensor {
        must(self.nextafter(other))
    }

    /// Like `nextafter_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nextafter_(&mut self, other: &Tensor) -> &mut Self {
        must(self.nextafter_(other))
    }

    /// Like `nextafter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nextafter_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.nextafter_out(other, out))
    }

    /// Like `nll_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss(&self, target: &Tensor) -> Tensor {
        must(self.nll_loss(target))
    }

    /// Like `nll_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLossOptions) -> options::NllLossOptions,
    ) -> Tensor {
        must(self.nll_loss_with(target, options))
    }

    /// Like `nll_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.nll_loss_out(target, out))
    }

    /// Like `nll_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::NllLossOutOptions) -> options::NllLossOutOptions,
    ) {
        must(self.nll_loss_out_with(target, out, options))
    }

    /// Like `nll_loss2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d(&self, target: &Tensor) -> Tensor {
        must(self.nll_loss2d(target))
    }

    /// Like `nll_loss2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLoss2dOptions) -> options::NllLoss2dOptions,
    ) -> Tensor {
        must(self.nll_loss2d_with(target, options))
    }

    /// Like `nll_loss2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.nll_loss2d_out(target, out))
    }

    /// Like `nll_loss2d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NllLoss2dOutOptions,
        ) -> options::NllLoss2dOutOptions,
    ) {
        must(self.nll_loss2d_out_with(target, out, options))
    }

    /// Like `nll_loss_nd`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_nd(&self, target: &Tensor) -> Tensor {
        must(self.nll_loss_nd(target))
    }

    /// Like `nll_loss_nd_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_nd_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLossNdOptions) -> options::NllLossNdOptions,
    ) -> Tensor {
        must(self.nll_loss_nd_with(target, options))
    }
}
