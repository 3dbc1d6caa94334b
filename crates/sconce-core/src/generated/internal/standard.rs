// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_standard_gamma_grad`.
///
/// `_standard_gamma_grad(Tensor self, Tensor output) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _standard_gamma_grad(input: &Tensor, output: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_standard_gamma_grad, (input.raw(), output.raw())) }
}

/// Like `_standard_gamma_grad`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma_grad()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_grad(input: &Tensor, output: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_grad(input, output)) }
}

/// Runs PyTorch's `_standard_gamma_grad.out`. Writes to `out`.
///
/// `_standard_gamma_grad.out(Tensor self, Tensor output, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_standard_gamma_grad", "_standard_gamma_grad.out"))]
#[inline]
pub unsafe fn _standard_gamma_grad_out(
    input: &Tensor,
    output: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_standard_gamma_grad_out, (input.raw(), output.raw(), out.raw_mut()))
    }
}

/// Like `_standard_gamma_grad_out`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma_grad_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_grad_out(
    input: &Tensor,
    output: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_grad_out(input, output, out)) }
}
