// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `hardshrink_backward`.
///
/// `hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn hardshrink_backward(
    grad_out: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardshrink_backward,
            (grad_out.raw(), input.raw(), lambd.into().raw()),
        )
    }
}

/// Like `hardshrink_backward`, but panics on an error.
///
/// # Safety
/// As for [`hardshrink_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardshrink_backward(
    grad_out: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardshrink_backward(grad_out, input, lambd)) }
}

/// Runs PyTorch's `hardshrink_backward.grad_input`. Writes to `grad_input`.
///
/// `hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("hardshrink_backward", "hardshrink_backward.grad_input"))]
#[inline]
pub unsafe fn hardshrink_backward_out(
    grad_out: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardshrink_backward_grad_input,
            (grad_out.raw(), input.raw(), lambd.into().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `hardshrink_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`hardshrink_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardshrink_backward_out(
    grad_out: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardshrink_backward_out(grad_out, input, lambd, grad_input)) }
}
