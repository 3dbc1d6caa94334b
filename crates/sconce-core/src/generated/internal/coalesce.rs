// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_coalesce`.
///
/// `_coalesce(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _coalesce(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_coalesce, (input.raw(),)) }
}

/// Like `_coalesce`, but panics on an error.
///
/// # Safety
/// As for [`_coalesce()`].
#[inline]
#[track_caller]
pub unsafe fn must__coalesce(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_coalesce(input)) }
}

/// Runs PyTorch's `_coalesce.out`. Writes to `out`.
///
/// `_coalesce.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_coalesce", "_coalesce.out"))]
#[inline]
pub unsafe fn _coalesce_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_coalesce_out, (input.raw(), out.raw_mut())) }
}

/// Like `_coalesce_out`, but panics on an error.
///
/// # Safety
/// As for [`_coalesce_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__coalesce_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_coalesce_out(input, out)) }
}
