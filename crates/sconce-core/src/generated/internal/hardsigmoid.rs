// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `hardsigmoid_backward`.
///
/// `hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn hardsigmoid_backward(
    grad_output: &Tensor,
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::hardsigmoid_backward, (grad_output.raw(), input.raw())) }
}

/// Like `hardsigmoid_backward`, but panics on an error.
///
/// # Safety
/// As for [`hardsigmoid_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardsigmoid_backward(grad_output: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardsigmoid_backward(grad_output, input)) }
}

/// Runs PyTorch's `hardsigmoid_backward.grad_input`. Writes to `grad_input`.
///
/// `hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("hardsigmoid_backward", "hardsigmoid_backward.grad_input"))]
#[inline]
pub unsafe fn hardsigmoid_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardsigmoid_backward_grad_input,
            (grad_output.raw(), input.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `hardsigmoid_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`hardsigmoid_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardsigmoid_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardsigmoid_backward_out(grad_output, input, grad_input)) }
}
