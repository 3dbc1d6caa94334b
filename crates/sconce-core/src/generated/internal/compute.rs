// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_compute_linear_combination`.
///
/// `_compute_linear_combination(Tensor input, Tensor coefficients) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _compute_linear_combination(
    input: &Tensor,
    coefficients: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_compute_linear_combination, (input.raw(), coefficients.raw())) }
}

/// Like `_compute_linear_combination`, but panics on an error.
///
/// # Safety
/// As for [`_compute_linear_combination()`].
#[inline]
#[track_caller]
pub unsafe fn must__compute_linear_combination(
    input: &Tensor,
    coefficients: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_compute_linear_combination(input, coefficients)) }
}

/// Runs PyTorch's `_compute_linear_combination.out`. Writes to `out`.
///
/// `_compute_linear_combination.out(Tensor input, Tensor coefficients, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_compute_linear_combination", "_compute_linear_combination.out"))]
#[inline]
pub unsafe fn _compute_linear_combination_out(
    input: &Tensor,
    coefficients: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_compute_linear_combination_out,
            (input.raw(), coefficients.raw(), out.raw_mut()),
        )
    }
}

/// Like `_compute_linear_combination_out`, but panics on an error.
///
/// # Safety
/// As for [`_compute_linear_combination_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__compute_linear_combination_out(
    input: &Tensor,
    coefficients: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_compute_linear_combination_out(input, coefficients, out)) }
}
