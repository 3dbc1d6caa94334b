// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `value_selecting_reduction_backward`.
///
/// `value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes, bool keepdim) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn value_selecting_reduction_backward(
    grad: &Tensor,
    dim: i64,
    indices: &Tensor,
    sizes: impl IntList,
    keepdim: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::value_selecting_reduction_backward,
            (grad.raw(), dim, indices.raw(), sizes.ints().raw(), keepdim),
        )
    }
}

/// Like `value_selecting_reduction_backward`, but panics on an error.
///
/// # Safety
/// As for [`value_selecting_reduction_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_value_selecting_reduction_backward(
    grad: &Tensor,
    dim: i64,
    indices: &Tensor,
    sizes: impl IntList,
    keepdim: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(value_selecting_reduction_backward(grad, dim, indices, sizes, keepdim))
    }
}
