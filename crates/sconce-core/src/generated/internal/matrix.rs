// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `matrix_exp_backward`.
///
/// `matrix_exp_backward(Tensor self, Tensor grad) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn matrix_exp_backward(input: &Tensor, grad: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::matrix_exp_backward, (input.raw(), grad.raw())) }
}

/// Like `matrix_exp_backward`, but panics on an error.
///
/// # Safety
/// As for [`matrix_exp_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_matrix_exp_backward(input: &Tensor, grad: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(matrix_exp_backward(input, grad)) }
}
