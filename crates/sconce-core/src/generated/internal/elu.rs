// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `elu_backward`.
///
/// `elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn elu_backward(
    grad_output: &Tensor,
    alpha: impl Into<Scalar>,
    scale: impl Into<Scalar>,
    input_scale: impl Into<Scalar>,
    is_result: bool,
    self_or_result: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::elu_backward,
            (
                grad_output.raw(),
                alpha.into().raw(),
                scale.into().raw(),
                input_scale.into().raw(),
                is_result,
                self_or_result.raw(),
            ),
        )
    }
}

/// Like `elu_backward`, but panics on an error.
///
/// # Safety
/// As for [`elu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_elu_backward(
    grad_output: &Tensor,
    alpha: impl Into<Scalar>,
    scale: impl Into<Scalar>,
    input_scale: impl Into<Scalar>,
    is_result: bool,
    self_or_result: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            elu_backward(
                grad_output,
                alpha,
                scale,
                input_scale,
                is_result,
                self_or_result,
            ),
        )
    }
}

/// Runs PyTorch's `elu_backward.grad_input`. Writes to `grad_input`.
///
/// `elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("elu_backward", "elu_backward.grad_input"))]
#[inline]
pub unsafe fn elu_backward_out(
    grad_output: &Tensor,
    alpha: impl Into<Scalar>,
    scale: impl Into<Scalar>,
    input_scale: impl Into<Scalar>,
    is_result: bool,
    self_or_result: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::elu_backward_grad_input,
            (
                grad_output.raw(),
                alpha.into().raw(),
                scale.into().raw(),
                input_scale.into().raw(),
                is_result,
                self_or_result.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `elu_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`elu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_elu_backward_out(
    grad_output: &Tensor,
    alpha: impl Into<Scalar>,
    scale: impl Into<Scalar>,
    input_scale: impl Into<Scalar>,
    is_result: bool,
    self_or_result: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            elu_backward_out(
                grad_output,
                alpha,
                scale,
                input_scale,
                is_result,
                self_or_result,
                grad_input,
            ),
        )
    }
}
