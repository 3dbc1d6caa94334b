// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `gather_backward`.
///
/// `gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn gather_backward(
    grad: &Tensor,
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    sparse_grad: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::gather_backward,
            (grad.raw(), input.raw(), dim, index.raw(), sparse_grad),
        )
    }
}

/// Like `gather_backward`, but panics on an error.
///
/// # Safety
/// As for [`gather_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_gather_backward(
    grad: &Tensor,
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    sparse_grad: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(gather_backward(grad, input, dim, index, sparse_grad)) }
}

/// Runs PyTorch's `_gather_sparse_backward`.
///
/// `_gather_sparse_backward(Tensor self, int dim, Tensor index, Tensor grad) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _gather_sparse_backward(
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    grad: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_gather_sparse_backward, (input.raw(), dim, index.raw(), grad.raw()))
    }
}

/// Like `_gather_sparse_backward`, but panics on an error.
///
/// # Safety
/// As for [`_gather_sparse_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__gather_sparse_backward(
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    grad: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_gather_sparse_backward(input, dim, index, grad)) }
}
