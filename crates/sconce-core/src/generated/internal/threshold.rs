// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `threshold_backward`.
///
/// `threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn threshold_backward(
    grad_output: &Tensor,
    input: &Tensor,
    threshold: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::threshold_backward,
            (grad_output.raw(), input.raw(), threshold.into().raw()),
        )
    }
}

/// Like `threshold_backward`, but panics on an error.
///
/// # Safety
/// As for [`threshold_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_threshold_backward(
    grad_output: &Tensor,
    input: &Tensor,
    threshold: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(threshold_backward(grad_output, input, threshold)) }
}

/// Runs PyTorch's `threshold_backward.grad_input`. Writes to `grad_input`.
///
/// `threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("threshold_backward", "threshold_backward.grad_input"))]
#[inline]
pub unsafe fn threshold_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    threshold: impl Into<Scalar>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::threshold_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                threshold.into().raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `threshold_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`threshold_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_threshold_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    threshold: impl Into<Scalar>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(threshold_backward_out(grad_output, input, threshold, grad_input)) }
}
