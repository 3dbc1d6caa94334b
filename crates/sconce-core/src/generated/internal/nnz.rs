// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_nnz`.
///
/// `_nnz(Tensor self) -> int`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nnz(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nnz, (input.raw(),)) }
}

/// Like `_nnz`, but panics on an error.
///
/// # Safety
/// As for [`_nnz()`].
#[inline]
#[track_caller]
pub unsafe fn must__nnz(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nnz(input)) }
}
