// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `leaky_relu_backward`.
///
/// `leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn leaky_relu_backward(
    grad_output: &Tensor,
    input: &Tensor,
    negative_slope: impl Into<Scalar>,
    self_is_result: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::leaky_relu_backward,
            (grad_output.raw(), input.raw(), negative_slope.into().raw(), self_is_result),
        )
    }
}

/// Like `leaky_relu_backward`, but panics on an error.
///
/// # Safety
/// As for [`leaky_relu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_leaky_relu_backward(
    grad_output: &Tensor,
    input: &Tensor,
    negative_slope: impl Into<Scalar>,
    self_is_result: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(leaky_relu_backward(grad_output, input, negative_slope, self_is_result))
    }
}

/// Runs PyTorch's `leaky_relu_backward.grad_input`. Writes to `grad_input`.
///
/// `leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("leaky_relu_backward", "leaky_relu_backward.grad_input"))]
#[inline]
pub unsafe fn leaky_relu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    negative_slope: impl Into<Scalar>,
    self_is_result: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::leaky_relu_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                negative_slope.into().raw(),
                self_is_result,
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `leaky_relu_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`leaky_relu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_leaky_relu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    negative_slope: impl Into<Scalar>,
    self_is_result: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            leaky_relu_backward_out(
                grad_output,
                input,
                negative_slope,
                self_is_result,
                grad_input,
            ),
        )
    }
}
