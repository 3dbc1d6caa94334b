// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `avg_pool2d_backward`.
///
/// `avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn avg_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: impl Into<Option<i64>>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::avg_pool2d_backward,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                ceil_mode,
                count_include_pad,
                divisor_override.into().raw(),
            ),
        )
    }
}

/// Like `avg_pool2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`avg_pool2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_avg_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: impl Into<Option<i64>>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            avg_pool2d_backward(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                ceil_mode,
                count_include_pad,
                divisor_override,
            ),
        )
    }
}

/// Runs PyTorch's `avg_pool2d_backward.grad_input`. Writes to `grad_input`.
///
/// `avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("avg_pool2d_backward", "avg_pool2d_backward.grad_input"))]
#[inline]
pub unsafe fn avg_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: impl Into<Option<i64>>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::avg_pool2d_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                ceil_mode,
                count_include_pad,
                divisor_override.into().raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `avg_pool2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`avg_pool2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_avg_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: impl Into<Option<i64>>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            avg_pool2d_backward_out(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                ceil_mode,
                count_include_pad,
                divisor_override,
                grad_input,
            ),
        )
    }
}

/// Runs PyTorch's `avg_pool3d_backward`.
///
/// `avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn avg_pool3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: impl Into<Option<i64>>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::avg_pool3d_backward,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                ceil_mode,
                count_include_pad,
                divisor_override.into().raw(),
            ),
        )
    }
}

/// Like `avg_pool3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`avg_pool3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_avg_pool3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: impl Into<Option<i64>>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            avg_pool3d_backward(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                ceil_mode,
                count_include_pad,
                divisor_override,
            ),
        )
    }
}

/// Runs PyTorch's `avg_pool3d_backward.grad_input`. Writes to `grad_input`.
///
/// `avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("avg_pool3d_backward", "avg_pool3d_backward.grad_input"))]
#[inline]
pub unsafe fn avg_pool3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: impl Into<Option<i64>>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::avg_pool3d_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                ceil_mode,
                count_include_pad,
                divisor_override.into().raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `avg_pool3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`avg_pool3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_avg_pool3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: impl Into<Option<i64>>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            avg_pool3d_backward_out(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                ceil_mode,
                count_include_pad,
                divisor_override,
                grad_input,
            ),
        )
    }
}
