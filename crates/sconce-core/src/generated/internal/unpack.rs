// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_unpack_dual`.
///
/// `_unpack_dual(Tensor(a) dual, int level) -> (Tensor(a) primal, Tensor tangent)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unpack_dual(
    dual: &Tensor,
    level: i64,
) -> Result<(Tensor, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_unpack_dual, (dual.raw(), level)) }
}

/// Like `_unpack_dual`, but panics on an error.
///
/// # Safety
/// As for [`_unpack_dual()`].
#[inline]
#[track_caller]
pub unsafe fn must__unpack_dual(dual: &Tensor, level: i64) -> (Tensor, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unpack_dual(dual, level)) }
}
