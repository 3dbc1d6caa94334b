// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `softplus_backward`.
///
/// `softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn softplus_backward(
    grad_output: &Tensor,
    input: &Tensor,
    beta: impl Into<Scalar>,
    threshold: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::softplus_backward,
            (grad_output.raw(), input.raw(), beta.into().raw(), threshold.into().raw()),
        )
    }
}

/// Like `softplus_backward`, but panics on an error.
///
/// # Safety
/// As for [`softplus_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_softplus_backward(
    grad_output: &Tensor,
    input: &Tensor,
    beta: impl Into<Scalar>,
    threshold: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(softplus_backward(grad_output, input, beta, threshold)) }
}

/// Runs PyTorch's `softplus_backward.grad_input`. Writes to `grad_input`.
///
/// `softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("softplus_backward", "softplus_backward.grad_input"))]
#[inline]
pub unsafe fn softplus_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    beta: impl Into<Scalar>,
    threshold: impl Into<Scalar>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::softplus_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                beta.into().raw(),
                threshold.into().raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `softplus_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`softplus_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_softplus_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    beta: impl Into<Scalar>,
    threshold: impl Into<Scalar>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(softplus_backward_out(grad_output, input, beta, threshold, grad_input))
    }
}
