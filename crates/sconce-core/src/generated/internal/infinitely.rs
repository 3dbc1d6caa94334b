// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `infinitely_differentiable_gelu_backward`.
///
/// `infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn infinitely_differentiable_gelu_backward(
    grad: &Tensor,
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::infinitely_differentiable_gelu_backward, (grad.raw(), input.raw()))
    }
}

/// Like `infinitely_differentiable_gelu_backward`, but panics on an error.
///
/// # Safety
/// As for [`infinitely_differentiable_gelu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_infinitely_differentiable_gelu_backward(
    grad: &Tensor,
    input: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(infinitely_differentiable_gelu_backward(grad, input)) }
}
