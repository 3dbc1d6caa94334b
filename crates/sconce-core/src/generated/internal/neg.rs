// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_neg_view`.
///
/// `_neg_view(Tensor(a) self) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _neg_view(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_neg_view, (input.raw(),)) }
}

/// Like `_neg_view`, but panics on an error.
///
/// # Safety
/// As for [`_neg_view()`].
#[inline]
#[track_caller]
pub unsafe fn must__neg_view(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_neg_view(input)) }
}

/// Runs PyTorch's `_neg_view_copy`.
///
/// `_neg_view_copy(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _neg_view_copy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_neg_view_copy, (input.raw(),)) }
}

/// Like `_neg_view_copy`, but panics on an error.
///
/// # Safety
/// As for [`_neg_view_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__neg_view_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_neg_view_copy(input)) }
}

/// Runs PyTorch's `_neg_view_copy.out`. Writes to `out`.
///
/// `_neg_view_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_neg_view_copy", "_neg_view_copy.out"))]
#[inline]
pub unsafe fn _neg_view_copy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_neg_view_copy_out, (input.raw(), out.raw_mut())) }
}

/// Like `_neg_view_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_neg_view_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__neg_view_copy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_neg_view_copy_out(input, out)) }
}
