// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_dim_arange`.
///
/// `_dim_arange(Tensor like, int dim) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _dim_arange(like: &Tensor, dim: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_dim_arange, (like.raw(), dim)) }
}

/// Like `_dim_arange`, but panics on an error.
///
/// # Safety
/// As for [`_dim_arange()`].
#[inline]
#[track_caller]
pub unsafe fn must__dim_arange(like: &Tensor, dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_dim_arange(like, dim)) }
}
