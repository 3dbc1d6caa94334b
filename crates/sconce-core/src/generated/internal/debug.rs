// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_debug_has_internal_overlap`.
///
/// `_debug_has_internal_overlap(Tensor self) -> int`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _debug_has_internal_overlap(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_debug_has_internal_overlap, (input.raw(),)) }
}

/// Like `_debug_has_internal_overlap`, but panics on an error.
///
/// # Safety
/// As for [`_debug_has_internal_overlap()`].
#[inline]
#[track_caller]
pub unsafe fn must__debug_has_internal_overlap(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_debug_has_internal_overlap(input)) }
}
