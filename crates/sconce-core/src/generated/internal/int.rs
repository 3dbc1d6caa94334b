// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_int_mm`.
///
/// `_int_mm(Tensor self, Tensor mat2) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _int_mm(input: &Tensor, mat2: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_int_mm, (input.raw(), mat2.raw())) }
}

/// Like `_int_mm`, but panics on an error.
///
/// # Safety
/// As for [`_int_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__int_mm(input: &Tensor, mat2: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_int_mm(input, mat2)) }
}

/// Runs PyTorch's `_int_mm.out`. Writes to `out`.
///
/// `_int_mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_int_mm", "_int_mm.out"))]
#[inline]
pub unsafe fn _int_mm_out(
    input: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_int_mm_out, (input.raw(), mat2.raw(), out.raw_mut())) }
}

/// Like `_int_mm_out`, but panics on an error.
///
/// # Safety
/// As for [`_int_mm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__int_mm_out(input: &Tensor, mat2: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_int_mm_out(input, mat2, out)) }
}
