// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `multilabel_margin_loss_backward`.
///
/// `multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn multilabel_margin_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    is_target: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::multilabel_margin_loss_backward,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                reduction.raw(),
                is_target.raw(),
            ),
        )
    }
}

/// Like `multilabel_margin_loss_backward`, but panics on an error.
///
/// # Safety
/// As for [`multilabel_margin_loss_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_multilabel_margin_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    is_target: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            multilabel_margin_loss_backward(
                grad_output,
                input,
                target,
                reduction,
                is_target,
            ),
        )
    }
}

/// Runs PyTorch's `multilabel_margin_loss_backward.grad_input`. Writes to `grad_input`.
///
/// `multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "multilabel_margin_loss_backward",
        "multilabel_margin_loss_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn multilabel_margin_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    is_target: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::multilabel_margin_loss_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                reduction.raw(),
                is_target.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `multilabel_margin_loss_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`multilabel_margin_loss_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_multilabel_margin_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    is_target: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            multilabel_margin_loss_backward_out(
                grad_output,
                input,
                target,
                reduction,
                is_target,
                grad_input,
            ),
        )
    }
}

/// Runs PyTorch's `multilabel_margin_loss_forward`.
///
/// `multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor output, Tensor is_target)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn multilabel_margin_loss_forward(
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::multilabel_margin_loss_forward,
            (input.raw(), target.raw(), reduction.raw()),
        )
    }
}

/// Like `multilabel_margin_loss_forward`, but panics on an error.
///
/// # Safety
/// As for [`multilabel_margin_loss_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must_multilabel_margin_loss_forward(
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(multilabel_margin_loss_forward(input, target, reduction)) }
}

/// Runs PyTorch's `multilabel_margin_loss_forward.output`. Writes to `output`, `is_target`.
///
/// `multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *, Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("multilabel_margin_loss_forward", "multilabel_margin_loss_forward.output"))]
#[inline]
pub unsafe fn multilabel_margin_loss_forward_out(
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    output: &mut Tensor,
    is_target: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::multilabel_margin_loss_forward_output,
            (
                input.raw(),
                target.raw(),
                reduction.raw(),
                output.raw_mut(),
                is_target.raw_mut(),
            ),
        )
    }
}

/// Like `multilabel_margin_loss_forward_out`, but panics on an error.
///
/// # Safety
/// As for [`multilabel_margin_loss_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_multilabel_margin_loss_forward_out(
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    output: &mut Tensor,
    is_target: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            multilabel_margin_loss_forward_out(
                input,
                target,
                reduction,
                output,
                is_target,
            ),
        )
    }
}
