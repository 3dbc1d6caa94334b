// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `sigmoid_backward`.
///
/// `sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sigmoid_backward(grad_output: &Tensor, output: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sigmoid_backward, (grad_output.raw(), output.raw())) }
}

/// Like `sigmoid_backward`, but panics on an error.
///
/// # Safety
/// As for [`sigmoid_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_sigmoid_backward(grad_output: &Tensor, output: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sigmoid_backward(grad_output, output)) }
}

/// Runs PyTorch's `sigmoid_backward.grad_input`. Writes to `grad_input`.
///
/// `sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("sigmoid_backward", "sigmoid_backward.grad_input"))]
#[inline]
pub unsafe fn sigmoid_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::sigmoid_backward_grad_input,
            (grad_output.raw(), output.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `sigmoid_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`sigmoid_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_sigmoid_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sigmoid_backward_out(grad_output, output, grad_input)) }
}
