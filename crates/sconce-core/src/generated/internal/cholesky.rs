// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_cholesky_solve_helper`.
///
/// `_cholesky_solve_helper(Tensor self, Tensor A, bool upper) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cholesky_solve_helper(
    input: &Tensor,
    a: &Tensor,
    upper: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cholesky_solve_helper, (input.raw(), a.raw(), upper)) }
}

/// Like `_cholesky_solve_helper`, but panics on an error.
///
/// # Safety
/// As for [`_cholesky_solve_helper()`].
#[inline]
#[track_caller]
pub unsafe fn must__cholesky_solve_helper(
    input: &Tensor,
    a: &Tensor,
    upper: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cholesky_solve_helper(input, a, upper)) }
}

/// Runs PyTorch's `_cholesky_solve_helper.out`. Writes to `out`.
///
/// `_cholesky_solve_helper.out(Tensor self, Tensor A, bool upper, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cholesky_solve_helper", "_cholesky_solve_helper.out"))]
#[inline]
pub unsafe fn _cholesky_solve_helper_out(
    input: &Tensor,
    a: &Tensor,
    upper: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cholesky_solve_helper_out,
            (input.raw(), a.raw(), upper, out.raw_mut()),
        )
    }
}

/// Like `_cholesky_solve_helper_out`, but panics on an error.
///
/// # Safety
/// As for [`_cholesky_solve_helper_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__cholesky_solve_helper_out(
    input: &Tensor,
    a: &Tensor,
    upper: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cholesky_solve_helper_out(input, a, upper, out)) }
}
