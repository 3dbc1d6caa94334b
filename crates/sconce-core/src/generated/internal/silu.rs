// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `silu_backward`.
///
/// `silu_backward(Tensor grad_output, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn silu_backward(grad_output: &Tensor, input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::silu_backward, (grad_output.raw(), input.raw())) }
}

/// Like `silu_backward`, but panics on an error.
///
/// # Safety
/// As for [`silu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_silu_backward(grad_output: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(silu_backward(grad_output, input)) }
}

/// Runs PyTorch's `silu_backward.grad_input`. Writes to `grad_input`.
///
/// `silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("silu_backward", "silu_backward.grad_input"))]
#[inline]
pub unsafe fn silu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::silu_backward_grad_input,
            (grad_output.raw(), input.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `silu_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`silu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_silu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(silu_backward_out(grad_output, input, grad_input)) }
}
