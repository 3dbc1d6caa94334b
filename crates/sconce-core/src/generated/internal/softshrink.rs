// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `softshrink_backward`.
///
/// `softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn softshrink_backward(
    grad_output: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::softshrink_backward,
            (grad_output.raw(), input.raw(), lambd.into().raw()),
        )
    }
}

/// Like `softshrink_backward`, but panics on an error.
///
/// # Safety
/// As for [`softshrink_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_softshrink_backward(
    grad_output: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(softshrink_backward(grad_output, input, lambd)) }
}

/// Runs PyTorch's `softshrink_backward.grad_input`. Writes to `grad_input`.
///
/// `softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("softshrink_backward", "softshrink_backward.grad_input"))]
#[inline]
pub unsafe fn softshrink_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::softshrink_backward_grad_input,
            (grad_output.raw(), input.raw(), lambd.into().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `softshrink_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`softshrink_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_softshrink_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(softshrink_backward_out(grad_output, input, lambd, grad_input)) }
}
