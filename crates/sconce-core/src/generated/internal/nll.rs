// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `nll_loss2d_backward`.
///
/// `nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn nll_loss2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    total_weight: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::nll_loss2d_backward,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                weight.optional().raw(),
                reduction.raw(),
                ignore_index,
                total_weight.raw(),
            ),
        )
    }
}

/// Like `nll_loss2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`nll_loss2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_nll_loss2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    total_weight: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            nll_loss2d_backward(
                grad_output,
                input,
                target,
                weight,
                reduction,
                ignore_index,
                total_weight,
            ),
        )
    }
}

/// Runs PyTorch's `nll_loss2d_backward.grad_input`. Writes to `grad_input`.
///
/// `nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("nll_loss2d_backward", "nll_loss2d_backward.grad_input"))]
#[inline]
pub unsafe fn nll_loss2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    total_weight: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::nll_loss2d_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                weight.optional().raw(),
                reduction.raw(),
                ignore_index,
                total_weight.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `nll_loss2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`nll_loss2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_nll_loss2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    total_weight: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            nll_loss2d_backward_out(
                grad_output,
                input,
                target,
                weight,
                reduction,
                ignore_index,
                total_weight,
                grad_input,
            ),
        )
    }
}

/// Runs PyTorch's `nll_loss2d_forward`.
///
/// `nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn nll_loss2d_forward(
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::nll_loss2d_forward,
            (
                input.raw(),
                target.raw(),
                weight.optional().raw(),
                reduction.raw(),
                ignore_index,
            ),
        )
    }
}

/// Like `nll_loss2d_forward`, but panics on an error.
///
/// # Safety
/// As for [`nll_loss2d_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must_nll_loss2d_forward(
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(nll_loss2d_forward(input, target, weight, reduction, ignore_index)) }
}

/// Runs PyTorch's `nll_loss2d_forward.output`. Writes to `output`, `total_weight`.
///
/// `nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("nll_loss2d_forward", "nll_loss2d_forward.output"))]
#[inline]
pub unsafe fn nll_loss2d_forward_out(
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    output: &mut Tensor,
    total_weight: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::nll_loss2d_forward_output,
            (
                input.raw(),
                target.raw(),
                weight.optional().raw(),
                reduction.raw(),
                ignore_index,
                output.raw_mut(),
                total_weight.raw_mut(),
            ),
        )
    }
}

/// Like `nll_loss2d_forward_out`, but panics on an error.
///
/// # Safety
/// As for [`nll_loss2d_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_nll_loss2d_forward_out(
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    output: &mut Tensor,
    total_weight: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            nll_loss2d_forward_out(
                input,
                target,
                weight,
                reduction,
                ignore_index,
                output,
                total_weight,
            ),
        )
    }
}

/// Runs PyTorch's `nll_loss_backward`.
///
/// `nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn nll_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    total_weight: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::nll_loss_backward,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                weight.optional().raw(),
                reduction.raw(),
                ignore_index,
                total_weight.raw(),
            ),
        )
    }
}

/// Like `nll_loss_backward`, but panics on an error.
///
/// # Safety
/// As for [`nll_loss_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_nll_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    total_weight: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            nll_loss_backward(
                grad_output,
                input,
                target,
                weight,
                reduction,
                ignore_index,
                total_weight,
            ),
        )
    }
}

/// Runs PyTorch's `nll_loss_backward.grad_input`. Writes to `grad_input`.
///
/// `nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("nll_loss_backward", "nll_loss_backward.grad_input"))]
#[inline]
pub unsafe fn nll_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    total_weight: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::nll_loss_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                weight.optional().raw(),
                reduction.raw(),
                ignore_index,
                total_weight.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `nll_loss_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`nll_loss_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_nll_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    total_weight: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            nll_loss_backward_out(
                grad_output,
                input,
                target,
                weight,
                reduction,
                ignore_index,
                total_weight,
                grad_input,
            ),
        )
    }
}

/// Runs PyTorch's `nll_loss_forward`.
///
/// `nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn nll_loss_forward(
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::nll_loss_forward,
            (
                input.raw(),
                target.raw(),
                weight.optional().raw(),
                reduction.raw(),
                ignore_index,
            ),
        )
    }
}

/// Like `nll_loss_forward`, but panics on an error.
///
/// # Safety
/// As for [`nll_loss_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must_nll_loss_forward(
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(nll_loss_forward(input, target, weight, reduction, ignore_index)) }
}

/// Runs PyTorch's `nll_loss_forward.output`. Writes to `output`, `total_weight`.
///
/// `nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("nll_loss_forward", "nll_loss_forward.output"))]
#[inline]
pub unsafe fn nll_loss_forward_out(
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    output: &mut Tensor,
    total_weight: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::nll_loss_forward_output,
            (
                input.raw(),
                target.raw(),
                weight.optional().raw(),
                reduction.raw(),
                ignore_index,
                output.raw_mut(),
                total_weight.raw_mut(),
            ),
        )
    }
}

/// Like `nll_loss_forward_out`, but panics on an error.
///
/// # Safety
/// As for [`nll_loss_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_nll_loss_forward_out(
    input: &Tensor,
    target: &Tensor,
    weight: impl OptionalRef<Tensor>,
    reduction: Reduction,
    ignore_index: i64,
    output: &mut Tensor,
    total_weight: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            nll_loss_forward_out(
                input,
                target,
                weight,
                reduction,
                ignore_index,
                output,
                total_weight,
            ),
        )
    }
}
