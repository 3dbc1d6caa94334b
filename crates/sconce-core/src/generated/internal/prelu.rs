// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_prelu_kernel`.
///
/// `_prelu_kernel(Tensor self, Tensor weight) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _prelu_kernel(input: &Tensor, weight: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_prelu_kernel, (input.raw(), weight.raw())) }
}

/// Like `_prelu_kernel`, but panics on an error.
///
/// # Safety
/// As for [`_prelu_kernel()`].
#[inline]
#[track_caller]
pub unsafe fn must__prelu_kernel(input: &Tensor, weight: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_prelu_kernel(input, weight)) }
}

/// Runs PyTorch's `_prelu_kernel_backward`.
///
/// `_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _prelu_kernel_backward(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_prelu_kernel_backward,
            (grad_output.raw(), input.raw(), weight.raw()),
        )
    }
}

/// Like `_prelu_kernel_backward`, but panics on an error.
///
/// # Safety
/// As for [`_prelu_kernel_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__prelu_kernel_backward(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_prelu_kernel_backward(grad_output, input, weight)) }
}
