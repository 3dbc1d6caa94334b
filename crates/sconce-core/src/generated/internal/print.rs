// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_print`.
///
/// `_print(str s) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _print(s: &str) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_print, (s.raw(),)) }
}

/// Like `_print`, but panics on an error.
///
/// # Safety
/// As for [`_print()`].
#[inline]
#[track_caller]
pub unsafe fn must__print(s: &str) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_print(s)) }
}
