// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `smm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smm(&self, mat2: &Tensor) -> Tensor {
        must(self.smm(mat2))
    }

    /// Like `smooth_l1_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss(&self, target: &Tensor) -> Tensor {
        must(self.smooth_l1_loss(target))
    }

    /// Like `smooth_l1_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::SmoothL1LossOptions,
        ) -> options::SmoothL1LossOptions,
    ) -> Tensor {
        must(self.smooth_l1_loss_with(target, options))
    }

    /// Like `smooth_l1_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.smooth_l1_loss_out(target, out))
    }

    /// Like `smooth_l1_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SmoothL1LossOutOptions,
        ) -> options::SmoothL1LossOutOptions,
    ) {
        must(self.smooth_l1_loss_out_with(target, out, options))
    }

    /// Like `soft_margin_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss(&self, target: &Tensor) -> Tensor {
        must(self.soft_margin_loss(target))
    }

    /// Like `soft_margin_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::SoftMarginLossOptions,
        ) -> options::SoftMarginLossOptions,
    ) -> Tensor {
        must(self.soft_margin_loss_with(target, options))
    }

    /// Like `soft_margin_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.soft_margin_loss_out(target, out))
    }

    /// Like `soft_margin_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SoftMarginLossOutOptions,
        ) -> options::SoftMarginLossOutOptions,
    ) {
        must(self.soft_margin_loss_out_with(target, out, options))
    }

    /// Like `softmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax(&self, dim: i64) -> Tensor {
        must(self.softmax(dim))
    }

    /// Like `softmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::SoftmaxOptions) -> options::SoftmaxOptions,
    ) -> Tensor {
        must(self.softmax_with(dim, options))
    }

    /// Like `softmax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax_out(&self, dim: i64, out: &mut Tensor) {
        must(self.softmax_out(dim, out))
    }

    /// Like `softmax_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::SoftmaxOutOptions) -> options::SoftmaxOutOptions,
    ) {
        must(self.softmax_out_with(dim, out, options))
    }

    /// Like `softplus`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus(&self) -> Tensor {
        must(self.softplus())
    }

    /// Like `softplus_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus_with(
        &self,
        options: impl FnOnce(options::SoftplusOptions) -> options::SoftplusOptions,
    ) -> Tensor {
        must(self.softplus_with(options))
    }

    /// Like `softplus_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus_out(&self, out: &mut Tensor) {
        must(self.softplus_out(out))
    }

    /// Like `softplus_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::SoftplusOutOptions) -> options::SoftplusOutOptions,
    ) {
        must(self.softplus_out_with(out, options))
    }

    /// Like `softshrink`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink(&self) -> Tensor {
        must(self.softshrink())
    }

    /// Like `softshrink_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink_with(
        &self,
        options: impl FnOnce(options::SoftshrinkOptions) -> options::SoftshrinkOptions,
    ) -> Tensor {
        must(self.softshrink_with(options))
    }

    /// Like `softshrink_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink_out(&self, out: &mut Tensor) {
        must(self.softshrink_out(out))
    }

    /// Like `softshrink_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SoftshrinkOutOptions,
        ) -> options::SoftshrinkOutOptions,
    ) {
        must(self.softshrink_out_with(out, options))
    }

    /// Like `sort`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.sort(dim))
    }

    /// Like `sort_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::SortOptions) -> options::SortOptions,
    ) -> (Tensor, Tensor) {
        must(self.sort_with(dim, options))
    }

    /// Like `sort_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort_out(&self, dim: i64, values: &mut Tensor, indices: &mut Tensor) {
        must(self.sort_out(dim, values, indices))
    }

    /// Like `sort_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort_out_with(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::SortOutOptions) -> options::SortOutOptions,
    ) {
        must(self.sort_out_with(dim, values, indices, options))
    }
}
