// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_values`.
///
/// `_values(Tensor(a) self) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _values(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_values, (input.raw(),)) }
}

/// Like `_values`, but panics on an error.
///
/// # Safety
/// As for [`_values()`].
#[inline]
#[track_caller]
pub unsafe fn must__values(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_values(input)) }
}

/// Runs PyTorch's `_values_copy`.
///
/// `_values_copy(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _values_copy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_values_copy, (input.raw(),)) }
}

/// Like `_values_copy`, but panics on an error.
///
/// # Safety
/// As for [`_values_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__values_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_values_copy(input)) }
}

/// Runs PyTorch's `_values_copy.out`. Writes to `out`.
///
/// `_values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_values_copy", "_values_copy.out"))]
#[inline]
pub unsafe fn _values_copy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_values_copy_out, (input.raw(), out.raw_mut())) }
}

/// Like `_values_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_values_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__values_copy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_values_copy_out(input, out)) }
}
