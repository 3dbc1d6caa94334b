// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `smooth_l1_loss_backward`.
///
/// `smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn smooth_l1_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    beta: f64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::smooth_l1_loss_backward,
            (grad_output.raw(), input.raw(), target.raw(), reduction.raw(), beta),
        )
    }
}

/// Like `smooth_l1_loss_backward`, but panics on an error.
///
/// # Safety
/// As for [`smooth_l1_loss_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_smooth_l1_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    beta: f64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(smooth_l1_loss_backward(grad_output, input, target, reduction, beta)) }
}

/// Runs PyTorch's `smooth_l1_loss_backward.grad_input`. Writes to `grad_input`.
///
/// `smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("smooth_l1_loss_backward", "smooth_l1_loss_backward.grad_input"))]
#[inline]
pub unsafe fn smooth_l1_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    beta: f64,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::smooth_l1_loss_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                reduction.raw(),
                beta,
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `smooth_l1_loss_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`smooth_l1_loss_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_smooth_l1_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    beta: f64,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            smooth_l1_loss_backward_out(
                grad_output,
                input,
                target,
                reduction,
                beta,
                grad_input,
            ),
        )
    }
}
