// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_is_all_true`.
///
/// `_is_all_true(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _is_all_true(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_is_all_true, (input.raw(),)) }
}

/// Like `_is_all_true`, but panics on an error.
///
/// # Safety
/// As for [`_is_all_true()`].
#[inline]
#[track_caller]
pub unsafe fn must__is_all_true(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_is_all_true(input)) }
}

/// Runs PyTorch's `_is_any_true`.
///
/// `_is_any_true(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _is_any_true(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_is_any_true, (input.raw(),)) }
}

/// Like `_is_any_true`, but panics on an error.
///
/// # Safety
/// As for [`_is_any_true()`].
#[inline]
#[track_caller]
pub unsafe fn must__is_any_true(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_is_any_true(input)) }
}

/// Runs PyTorch's `_is_zerotensor`.
///
/// `_is_zerotensor(Tensor self) -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _is_zerotensor(input: &Tensor) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_is_zerotensor, (input.raw(),)) }
}

/// Like `_is_zerotensor`, but panics on an error.
///
/// # Safety
/// As for [`_is_zerotensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__is_zerotensor(input: &Tensor) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_is_zerotensor(input)) }
}
