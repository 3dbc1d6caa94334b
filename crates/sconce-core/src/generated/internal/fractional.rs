// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `fractional_max_pool2d_backward`.
///
/// `fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn fractional_max_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    output_size: impl IntList<2>,
    indices: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fractional_max_pool2d_backward,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                output_size.ints().raw(),
                indices.raw(),
            ),
        )
    }
}

/// Like `fractional_max_pool2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`fractional_max_pool2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_fractional_max_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    output_size: impl IntList<2>,
    indices: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            fractional_max_pool2d_backward(
                grad_output,
                input,
                kernel_size,
                output_size,
                indices,
            ),
        )
    }
}

/// Runs PyTorch's `fractional_max_pool2d_backward.grad_input`. Writes to `grad_input`.
///
/// `fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("fractional_max_pool2d_backward", "fractional_max_pool2d_backward.grad_input")
)]
#[inline]
pub unsafe fn fractional_max_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    output_size: impl IntList<2>,
    indices: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fractional_max_pool2d_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                output_size.ints().raw(),
                indices.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `fractional_max_pool2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`fractional_max_pool2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_fractional_max_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    output_size: impl IntList<2>,
    indices: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            fractional_max_pool2d_backward_out(
                grad_output,
                input,
                kernel_size,
                output_size,
                indices,
                grad_input,
            ),
        )
    }
}

/// Runs PyTorch's `fractional_max_pool3d_backward`.
///
/// `fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn fractional_max_pool3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    output_size: impl IntList<3>,
    indices: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fractional_max_pool3d_backward,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                output_size.ints().raw(),
                indices.raw(),
            ),
        )
    }
}

/// Like `fractional_max_pool3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`fractional_max_pool3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_fractional_max_pool3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    output_size: impl IntList<3>,
    indices: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            fractional_max_pool3d_backward(
                grad_output,
                input,
                kernel_size,
                output_size,
                indices,
            ),
        )
    }
}

/// Runs PyTorch's `fractional_max_pool3d_backward.grad_input`. Writes to `grad_input`.
///
/// `fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("fractional_max_pool3d_backward", "fractional_max_pool3d_backward.grad_input")
)]
#[inline]
pub unsafe fn fractional_max_pool3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    output_size: impl IntList<3>,
    indices: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fractional_max_pool3d_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                output_size.ints().raw(),
                indices.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `fractional_max_pool3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`fractional_max_pool3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_fractional_max_pool3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    output_size: impl IntList<3>,
    indices: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            fractional_max_pool3d_backward_out(
                grad_output,
                input,
                kernel_size,
                output_size,
                indices,
                grad_input,
            ),
        )
    }
}
