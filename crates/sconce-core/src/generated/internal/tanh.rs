// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `tanh_backward`.
///
/// `tanh_backward(Tensor grad_output, Tensor output) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn tanh_backward(grad_output: &Tensor, output: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::tanh_backward, (grad_output.raw(), output.raw())) }
}

/// Like `tanh_backward`, but panics on an error.
///
/// # Safety
/// As for [`tanh_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_tanh_backward(grad_output: &Tensor, output: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(tanh_backward(grad_output, output)) }
}

/// Runs PyTorch's `tanh_backward.grad_input`. Writes to `grad_input`.
///
/// `tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("tanh_backward", "tanh_backward.grad_input"))]
#[inline]
pub unsafe fn tanh_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::tanh_backward_grad_input,
            (grad_output.raw(), output.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `tanh_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`tanh_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_tanh_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(tanh_backward_out(grad_output, output, grad_input)) }
}
