// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_dimI`.
///
/// `_dimI(Tensor self) -> int`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_dimI"))]
#[inline]
pub unsafe fn _dim_i(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_dimI, (input.raw(),)) }
}

/// Like `_dim_i`, but panics on an error.
///
/// # Safety
/// As for [`_dim_i()`].
#[inline]
#[track_caller]
pub unsafe fn must__dim_i(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_dim_i(input)) }
}
