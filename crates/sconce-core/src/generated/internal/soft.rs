// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `soft_margin_loss_backward`.
///
/// `soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn soft_margin_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::soft_margin_loss_backward,
            (grad_output.raw(), input.raw(), target.raw(), reduction.raw()),
        )
    }
}

/// Like `soft_margin_loss_backward`, but panics on an error.
///
/// # Safety
/// As for [`soft_margin_loss_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_soft_margin_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(soft_margin_loss_backward(grad_output, input, target, reduction)) }
}

/// Runs PyTorch's `soft_margin_loss_backward.grad_input`. Writes to `grad_input`.
///
/// `soft_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("soft_margin_loss_backward", "soft_margin_loss_backward.grad_input"))]
#[inline]
pub unsafe fn soft_margin_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::soft_margin_loss_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                reduction.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `soft_margin_loss_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`soft_margin_loss_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_soft_margin_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            soft_margin_loss_backward_out(
                grad_output,
                input,
                target,
                reduction,
                grad_input,
            ),
        )
    }
}
