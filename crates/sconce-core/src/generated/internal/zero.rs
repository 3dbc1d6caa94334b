// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Applies `zero_` to a copy of the tensor, leaving the original unchanged.
///
/// `zero(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn zero(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::zero, (input.raw(),)) }
}

/// Like `zero`, but panics on an error.
///
/// # Safety
/// As for [`zero()`].
#[inline]
#[track_caller]
pub unsafe fn must_zero(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(zero(input)) }
}

/// Applies `zero_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `zero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("zero", "zero.out"))]
#[inline]
pub unsafe fn zero_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::zero_out, (input.raw(), out.raw_mut())) }
}

/// Like `zero_out`, but panics on an error.
///
/// # Safety
/// As for [`zero_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_zero_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(zero_out(input, out)) }
}
