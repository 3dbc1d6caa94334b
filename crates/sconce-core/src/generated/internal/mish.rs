// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `mish_backward`.
///
/// `mish_backward(Tensor grad_output, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mish_backward(grad_output: &Tensor, input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::mish_backward, (grad_output.raw(), input.raw())) }
}

/// Like `mish_backward`, but panics on an error.
///
/// # Safety
/// As for [`mish_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_mish_backward(grad_output: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mish_backward(grad_output, input)) }
}
