// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `multi_margin_loss_backward`.
///
/// `multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor`, in every release.
/// [`multi_margin_loss_backward_with()`] overrides `weight=None`, `reduction=Mean`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn multi_margin_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    p: impl Into<Scalar>,
    margin: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        multi_margin_loss_backward_with(grad_output, input, target, p, margin, identity)
    }
}

/// Like `multi_margin_loss_backward`, but panics on an error.
///
/// # Safety
/// As for [`multi_margin_loss_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_multi_margin_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    p: impl Into<Scalar>,
    margin: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(multi_margin_loss_backward(grad_output, input, target, p, margin)) }
}

/// Like [`multi_margin_loss_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`multi_margin_loss_backward()`].
#[inline]
pub unsafe fn multi_margin_loss_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    p: impl Into<Scalar>,
    margin: impl Into<Scalar>,
    options: impl FnOnce(
        MultiMarginLossBackwardOptions,
    ) -> MultiMarginLossBackwardOptions,
) -> Result<Tensor> {
    let options = options(MultiMarginLossBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::multi_margin_loss_backward,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                p.into().raw(),
                margin.into().raw(),
                options.weight.raw(),
                options.reduction.raw(),
            ),
        )
    }
}

/// Like `multi_margin_loss_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`multi_margin_loss_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_multi_margin_loss_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    p: impl Into<Scalar>,
    margin: impl Into<Scalar>,
    options: impl FnOnce(
        MultiMarginLossBackwardOptions,
    ) -> MultiMarginLossBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            multi_margin_loss_backward_with(
                grad_output,
                input,
                target,
                p,
                margin,
                options,
            ),
        )
    }
}

/// The options of [`multi_margin_loss_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct MultiMarginLossBackwardOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for MultiMarginLossBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl MultiMarginLossBackwardOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// Runs PyTorch's `multi_margin_loss_backward.grad_input`. Writes to `grad_input`.
///
/// `multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`multi_margin_loss_backward_out_with()`] overrides `weight=None`, `reduction=Mean`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("multi_margin_loss_backward", "multi_margin_loss_backward.grad_input"))]
#[inline]
pub unsafe fn multi_margin_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    p: impl Into<Scalar>,
    margin: impl Into<Scalar>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        multi_margin_loss_backward_out_with(
            grad_output,
            input,
            target,
            p,
            margin,
            grad_input,
            identity,
        )
    }
}

/// Like `multi_margin_loss_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`multi_margin_loss_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_multi_margin_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    p: impl Into<Scalar>,
    margin: impl Into<Scalar>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            multi_margin_loss_backward_out(
                grad_output,
                input,
                target,
                p,
                margin,
                grad_input,
            ),
        )
    }
}

/// Like [`multi_margin_loss_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`multi_margin_loss_backward_out()`].
#[inline]
pub unsafe fn multi_margin_loss_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    p: impl Into<Scalar>,
    margin: impl Into<Scalar>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        MultiMarginLossBackwardOutOptions,
    ) -> MultiMarginLossBackwardOutOptions,
) -> Result<()> {
    let options = options(MultiMarginLossBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::multi_margin_loss_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                p.into().raw(),
                margin.into().raw(),
                options.weight.raw(),
                options.reduction.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `multi_margin_loss_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`multi_margin_loss_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_multi_margin_loss_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    p: impl Into<Scalar>,
    margin: impl Into<Scalar>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        MultiMarginLossBackwardOutOptions,
    ) -> MultiMarginLossBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            multi_margin_loss_backward_out_with(
                grad_output,
                input,
                target,
                p,
                margin,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`multi_margin_loss_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MultiMarginLossBackwardOutOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for MultiMarginLossBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl MultiMarginLossBackwardOutOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}
