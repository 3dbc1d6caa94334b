// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `reflection_pad1d_backward`.
///
/// `reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn reflection_pad1d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad1d_backward,
            (grad_output.raw(), input.raw(), padding.ints().raw()),
        )
    }
}

/// Like `reflection_pad1d_backward`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad1d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad1d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(reflection_pad1d_backward(grad_output, input, padding)) }
}

/// Runs PyTorch's `reflection_pad1d_backward.grad_input`. Writes to `grad_input`.
///
/// `reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("reflection_pad1d_backward", "reflection_pad1d_backward.grad_input"))]
#[inline]
pub unsafe fn reflection_pad1d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad1d_backward_grad_input,
            (grad_output.raw(), input.raw(), padding.ints().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `reflection_pad1d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad1d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad1d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(reflection_pad1d_backward_out(grad_output, input, padding, grad_input))
    }
}

/// Runs PyTorch's `reflection_pad2d_backward`.
///
/// `reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn reflection_pad2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad2d_backward,
            (grad_output.raw(), input.raw(), padding.ints().raw()),
        )
    }
}

/// Like `reflection_pad2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(reflection_pad2d_backward(grad_output, input, padding)) }
}

/// Runs PyTorch's `reflection_pad2d_backward.grad_input`. Writes to `grad_input`.
///
/// `reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("reflection_pad2d_backward", "reflection_pad2d_backward.grad_input"))]
#[inline]
pub unsafe fn reflection_pad2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad2d_backward_grad_input,
            (grad_output.raw(), input.raw(), padding.ints().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `reflection_pad2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(reflection_pad2d_backward_out(grad_output, input, padding, grad_input))
    }
}

/// Runs PyTorch's `reflection_pad3d_backward`.
///
/// `reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn reflection_pad3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad3d_backward,
            (grad_output.raw(), input.raw(), padding.ints().raw()),
        )
    }
}

/// Like `reflection_pad3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(reflection_pad3d_backward(grad_output, input, padding)) }
}

/// Runs PyTorch's `reflection_pad3d_backward.grad_input`. Writes to `grad_input`.
///
/// `reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("reflection_pad3d_backward", "reflection_pad3d_backward.grad_input"))]
#[inline]
pub unsafe fn reflection_pad3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad3d_backward_grad_input,
            (grad_output.raw(), input.raw(), padding.ints().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `reflection_pad3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(reflection_pad3d_backward_out(grad_output, input, padding, grad_input))
    }
}
