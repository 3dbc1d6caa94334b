// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `hardtanh_backward`.
///
/// `hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn hardtanh_backward(
    grad_output: &Tensor,
    input: &Tensor,
    min_val: impl Into<Scalar>,
    max_val: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardtanh_backward,
            (grad_output.raw(), input.raw(), min_val.into().raw(), max_val.into().raw()),
        )
    }
}

/// Like `hardtanh_backward`, but panics on an error.
///
/// # Safety
/// As for [`hardtanh_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardtanh_backward(
    grad_output: &Tensor,
    input: &Tensor,
    min_val: impl Into<Scalar>,
    max_val: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardtanh_backward(grad_output, input, min_val, max_val)) }
}

/// Runs PyTorch's `hardtanh_backward.grad_input`. Writes to `grad_input`.
///
/// `hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("hardtanh_backward", "hardtanh_backward.grad_input"))]
#[inline]
pub unsafe fn hardtanh_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    min_val: impl Into<Scalar>,
    max_val: impl Into<Scalar>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardtanh_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                min_val.into().raw(),
                max_val.into().raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `hardtanh_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`hardtanh_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardtanh_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    min_val: impl Into<Scalar>,
    max_val: impl Into<Scalar>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(hardtanh_backward_out(grad_output, input, min_val, max_val, grad_input))
    }
}
