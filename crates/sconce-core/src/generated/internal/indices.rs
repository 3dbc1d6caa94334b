// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_indices`.
///
/// `_indices(Tensor(a) self) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _indices(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_indices, (input.raw(),)) }
}

/// Like `_indices`, but panics on an error.
///
/// # Safety
/// As for [`_indices()`].
#[inline]
#[track_caller]
pub unsafe fn must__indices(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_indices(input)) }
}

/// Runs PyTorch's `_indices_copy`.
///
/// `_indices_copy(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _indices_copy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_indices_copy, (input.raw(),)) }
}

/// Like `_indices_copy`, but panics on an error.
///
/// # Safety
/// As for [`_indices_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__indices_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_indices_copy(input)) }
}

/// Runs PyTorch's `_indices_copy.out`. Writes to `out`.
///
/// `_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_indices_copy", "_indices_copy.out"))]
#[inline]
pub unsafe fn _indices_copy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_indices_copy_out, (input.raw(), out.raw_mut())) }
}

/// Like `_indices_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_indices_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__indices_copy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_indices_copy_out(input, out)) }
}
