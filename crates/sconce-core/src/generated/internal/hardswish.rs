// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `hardswish_backward`.
///
/// `hardswish_backward(Tensor grad_output, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn hardswish_backward(
    grad_output: &Tensor,
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::hardswish_backward, (grad_output.raw(), input.raw())) }
}

/// Like `hardswish_backward`, but panics on an error.
///
/// # Safety
/// As for [`hardswish_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardswish_backward(grad_output: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardswish_backward(grad_output, input)) }
}

/// Runs PyTorch's `hardswish_backward.out`. Writes to `out`.
///
/// `hardswish_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("hardswish_backward", "hardswish_backward.out"))]
#[inline]
pub unsafe fn hardswish_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardswish_backward_out,
            (grad_output.raw(), input.raw(), out.raw_mut()),
        )
    }
}

/// Like `hardswish_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`hardswish_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardswish_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardswish_backward_out(grad_output, input, out)) }
}
