// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_has_compatible_shallow_copy_type`.
///
/// `_has_compatible_shallow_copy_type(Tensor self, Tensor from) -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _has_compatible_shallow_copy_type(
    input: &Tensor,
    from: &Tensor,
) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_has_compatible_shallow_copy_type, (input.raw(), from.raw())) }
}

/// Like `_has_compatible_shallow_copy_type`, but panics on an error.
///
/// # Safety
/// As for [`_has_compatible_shallow_copy_type()`].
#[inline]
#[track_caller]
pub unsafe fn must__has_compatible_shallow_copy_type(
    input: &Tensor,
    from: &Tensor,
) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_has_compatible_shallow_copy_type(input, from)) }
}

/// Runs PyTorch's `_has_same_storage_numel`.
///
/// `_has_same_storage_numel(Tensor self, Tensor other) -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _has_same_storage_numel(input: &Tensor, other: &Tensor) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_has_same_storage_numel, (input.raw(), other.raw())) }
}

/// Like `_has_same_storage_numel`, but panics on an error.
///
/// # Safety
/// As for [`_has_same_storage_numel()`].
#[inline]
#[track_caller]
pub unsafe fn must__has_same_storage_numel(input: &Tensor, other: &Tensor) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_has_same_storage_numel(input, other)) }
}
