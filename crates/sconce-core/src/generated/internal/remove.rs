// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_remove_batch_dim`.
///
/// `_remove_batch_dim(Tensor self, int level, SymInt batch_size, int out_dim) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _remove_batch_dim(
    input: &Tensor,
    level: i64,
    batch_size: i64,
    out_dim: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_remove_batch_dim, (input.raw(), level, batch_size, out_dim)) }
}

/// Like `_remove_batch_dim`, but panics on an error.
///
/// # Safety
/// As for [`_remove_batch_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__remove_batch_dim(
    input: &Tensor,
    level: i64,
    batch_size: i64,
    out_dim: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_remove_batch_dim(input, level, batch_size, out_dim)) }
}
