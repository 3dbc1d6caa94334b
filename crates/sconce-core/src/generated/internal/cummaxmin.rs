// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `cummaxmin_backward`.
///
/// `cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cummaxmin_backward(
    grad: &Tensor,
    input: &Tensor,
    indices: &Tensor,
    dim: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::cummaxmin_backward, (grad.raw(), input.raw(), indices.raw(), dim))
    }
}

/// Like `cummaxmin_backward`, but panics on an error.
///
/// # Safety
/// As for [`cummaxmin_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_cummaxmin_backward(
    grad: &Tensor,
    input: &Tensor,
    indices: &Tensor,
    dim: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cummaxmin_backward(grad, input, indices, dim)) }
}
