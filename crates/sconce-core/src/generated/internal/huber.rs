// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `huber_loss_backward`.
///
/// `huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn huber_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    delta: f64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::huber_loss_backward,
            (grad_output.raw(), input.raw(), target.raw(), reduction.raw(), delta),
        )
    }
}

/// Like `huber_loss_backward`, but panics on an error.
///
/// # Safety
/// As for [`huber_loss_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_huber_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    delta: f64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(huber_loss_backward(grad_output, input, target, reduction, delta)) }
}

/// Runs PyTorch's `huber_loss_backward.out`. Writes to `grad_input`.
///
/// `huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("huber_loss_backward", "huber_loss_backward.out"))]
#[inline]
pub unsafe fn huber_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    delta: f64,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::huber_loss_backward_out,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                reduction.raw(),
                delta,
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `huber_loss_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`huber_loss_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_huber_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    delta: f64,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            huber_loss_backward_out(
                grad_output,
                input,
                target,
                reduction,
                delta,
                grad_input,
            ),
        )
    }
}
