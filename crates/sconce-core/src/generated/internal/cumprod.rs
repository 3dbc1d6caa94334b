// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `cumprod_backward`.
///
/// `cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cumprod_backward(
    grad: &Tensor,
    input: &Tensor,
    dim: i64,
    output: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::cumprod_backward, (grad.raw(), input.raw(), dim, output.raw())) }
}

/// Like `cumprod_backward`, but panics on an error.
///
/// # Safety
/// As for [`cumprod_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_cumprod_backward(
    grad: &Tensor,
    input: &Tensor,
    dim: i64,
    output: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cumprod_backward(grad, input, dim, output)) }
}
