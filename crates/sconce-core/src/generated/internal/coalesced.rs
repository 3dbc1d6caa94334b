// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_coalesced`.
///
/// `_coalesced(Tensor self, bool coalesced) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _coalesced(input: &Tensor, coalesced: bool) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_coalesced, (input.raw(), coalesced)) }
}

/// Like `_coalesced`, but panics on an error.
///
/// # Safety
/// As for [`_coalesced()`].
#[inline]
#[track_caller]
pub unsafe fn must__coalesced(input: &Tensor, coalesced: bool) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_coalesced(input, coalesced)) }
}

/// Runs PyTorch's `_coalesced_`. In place.
///
/// `_coalesced_(Tensor(a!) self, bool coalesced) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _coalesced_(input: &mut Tensor, coalesced: bool) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_coalesced_, (input.raw_mut(), coalesced)) }
}

/// Like `_coalesced_`, but panics on an error.
///
/// # Safety
/// As for [`_coalesced_()`].
#[inline]
#[track_caller]
pub unsafe fn must__coalesced_(input: &mut Tensor, coalesced: bool) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_coalesced_(input, coalesced)) }
}

/// Runs PyTorch's `_coalesced.out`. Writes to `out`.
///
/// `_coalesced.out(Tensor self, bool coalesced, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_coalesced", "_coalesced.out"))]
#[inline]
pub unsafe fn _coalesced_out(
    input: &Tensor,
    coalesced: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_coalesced_out, (input.raw(), coalesced, out.raw_mut())) }
}

/// Like `_coalesced_out`, but panics on an error.
///
/// # Safety
/// As for [`_coalesced_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__coalesced_out(input: &Tensor, coalesced: bool, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_coalesced_out(input, coalesced, out)) }
}
