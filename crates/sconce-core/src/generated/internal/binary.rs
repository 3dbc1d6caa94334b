// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `binary_cross_entropy_backward`.
///
/// `binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor`, in every release.
/// [`binary_cross_entropy_backward_with()`] overrides `weight=None`, `reduction=Mean`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn binary_cross_entropy_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { binary_cross_entropy_backward_with(grad_output, input, target, identity) }
}

/// Like `binary_cross_entropy_backward`, but panics on an error.
///
/// # Safety
/// As for [`binary_cross_entropy_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_binary_cross_entropy_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(binary_cross_entropy_backward(grad_output, input, target)) }
}

/// Like [`binary_cross_entropy_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`binary_cross_entropy_backward()`].
#[inline]
pub unsafe fn binary_cross_entropy_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    options: impl FnOnce(
        BinaryCrossEntropyBackwardOptions,
    ) -> BinaryCrossEntropyBackwardOptions,
) -> Result<Tensor> {
    let options = options(BinaryCrossEntropyBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::binary_cross_entropy_backward,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                options.weight.raw(),
                options.reduction.raw(),
            ),
        )
    }
}

/// Like `binary_cross_entropy_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`binary_cross_entropy_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_binary_cross_entropy_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    options: impl FnOnce(
        BinaryCrossEntropyBackwardOptions,
    ) -> BinaryCrossEntropyBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(binary_cross_entropy_backward_with(grad_output, input, target, options))
    }
}

/// The options of [`binary_cross_entropy_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct BinaryCrossEntropyBackwardOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for BinaryCrossEntropyBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl BinaryCrossEntropyBackwardOptions {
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

/// Runs PyTorch's `binary_cross_entropy_backward.grad_input`. Writes to `grad_input`.
///
/// `binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`binary_cross_entropy_backward_out_with()`] overrides `weight=None`, `reduction=Mean`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("binary_cross_entropy_backward", "binary_cross_entropy_backward.grad_input")
)]
#[inline]
pub unsafe fn binary_cross_entropy_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        binary_cross_entropy_backward_out_with(
            grad_output,
            input,
            target,
            grad_input,
            identity,
        )
    }
}

/// Like `binary_cross_entropy_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`binary_cross_entropy_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_binary_cross_entropy_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(binary_cross_entropy_backward_out(grad_output, input, target, grad_input))
    }
}

/// Like [`binary_cross_entropy_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`binary_cross_entropy_backward_out()`].
#[inline]
pub unsafe fn binary_cross_entropy_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        BinaryCrossEntropyBackwardOutOptions,
    ) -> BinaryCrossEntropyBackwardOutOptions,
) -> Result<()> {
    let options = options(BinaryCrossEntropyBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::binary_cross_entropy_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                options.weight.raw(),
                options.reduction.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `binary_cross_entropy_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`binary_cross_entropy_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_binary_cross_entropy_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        BinaryCrossEntropyBackwardOutOptions,
    ) -> BinaryCrossEntropyBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            binary_cross_entropy_backward_out_with(
                grad_output,
                input,
                target,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`binary_cross_entropy_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BinaryCrossEntropyBackwardOutOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for BinaryCrossEntropyBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl BinaryCrossEntropyBackwardOutOptions {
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
