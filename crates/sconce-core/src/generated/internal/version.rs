// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_version`.
///
/// `_version(Tensor self) -> int`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _version(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_version, (input.raw(),)) }
}

/// Like `_version`, but panics on an error.
///
/// # Safety
/// As for [`_version()`].
#[inline]
#[track_caller]
pub unsafe fn must__version(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_version(input)) }
}
