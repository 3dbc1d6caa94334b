// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_logcumsumexp`.
///
/// `_logcumsumexp(Tensor self, int dim) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _logcumsumexp(input: &Tensor, dim: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_logcumsumexp, (input.raw(), dim)) }
}

/// Like `_logcumsumexp`, but panics on an error.
///
/// # Safety
/// As for [`_logcumsumexp()`].
#[inline]
#[track_caller]
pub unsafe fn must__logcumsumexp(input: &Tensor, dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_logcumsumexp(input, dim)) }
}

/// Runs PyTorch's `_logcumsumexp.out`. Writes to `out`.
///
/// `_logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_logcumsumexp", "_logcumsumexp.out"))]
#[inline]
pub unsafe fn _logcumsumexp_out(
    input: &Tensor,
    dim: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_logcumsumexp_out, (input.raw(), dim, out.raw_mut())) }
}

/// Like `_logcumsumexp_out`, but panics on an error.
///
/// # Safety
/// As for [`_logcumsumexp_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__logcumsumexp_out(input: &Tensor, dim: i64, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_logcumsumexp_out(input, dim, out)) }
}
