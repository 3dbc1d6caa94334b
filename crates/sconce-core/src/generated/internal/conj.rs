// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_conj`.
///
/// `_conj(Tensor(a) self) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _conj(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_conj, (input.raw(),)) }
}

/// Like `_conj`, but panics on an error.
///
/// # Safety
/// As for [`_conj()`].
#[inline]
#[track_caller]
pub unsafe fn must__conj(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_conj(input)) }
}

/// Runs PyTorch's `_conj_copy`.
///
/// `_conj_copy(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _conj_copy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_conj_copy, (input.raw(),)) }
}

/// Like `_conj_copy`, but panics on an error.
///
/// # Safety
/// As for [`_conj_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__conj_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_conj_copy(input)) }
}

/// Runs PyTorch's `_conj_copy.out`. Writes to `out`.
///
/// `_conj_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_conj_copy", "_conj_copy.out"))]
#[inline]
pub unsafe fn _conj_copy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_conj_copy_out, (input.raw(), out.raw_mut())) }
}

/// Like `_conj_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_conj_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__conj_copy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_conj_copy_out(input, out)) }
}

/// Runs PyTorch's `_conj_physical`.
///
/// `_conj_physical(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _conj_physical(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_conj_physical, (input.raw(),)) }
}

/// Like `_conj_physical`, but panics on an error.
///
/// # Safety
/// As for [`_conj_physical()`].
#[inline]
#[track_caller]
pub unsafe fn must__conj_physical(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_conj_physical(input)) }
}

/// Runs PyTorch's `_conj_physical.out`. Writes to `out`.
///
/// `_conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_conj_physical", "_conj_physical.out"))]
#[inline]
pub unsafe fn _conj_physical_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_conj_physical_out, (input.raw(), out.raw_mut())) }
}

/// Like `_conj_physical_out`, but panics on an error.
///
/// # Safety
/// As for [`_conj_physical_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__conj_physical_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_conj_physical_out(input, out)) }
}
