// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_mps_convolution`.
///
/// `_mps_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _mps_convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_mps_convolution,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
            ),
        )
    }
}

/// Like `_mps_convolution`, but panics on an error.
///
/// # Safety
/// As for [`_mps_convolution()`].
#[inline]
#[track_caller]
pub unsafe fn must__mps_convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_mps_convolution(input, weight, bias, padding, stride, dilation, groups))
    }
}

/// Runs PyTorch's `_mps_convolution.out`. Writes to `out`.
///
/// `_mps_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_mps_convolution", "_mps_convolution.out"))]
#[inline]
pub unsafe fn _mps_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_mps_convolution_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_mps_convolution_out`, but panics on an error.
///
/// # Safety
/// As for [`_mps_convolution_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__mps_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _mps_convolution_out(
                input,
                weight,
                bias,
                padding,
                stride,
                dilation,
                groups,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `mps_convolution_backward`.
///
/// `mps_convolution_backward(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mps_convolution_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mps_convolution_backward,
            (
                input.raw(),
                grad_output.raw(),
                weight.raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `mps_convolution_backward`, but panics on an error.
///
/// # Safety
/// As for [`mps_convolution_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_mps_convolution_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mps_convolution_backward(
                input,
                grad_output,
                weight,
                padding,
                stride,
                dilation,
                groups,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `mps_convolution_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `mps_convolution_backward.out(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mps_convolution_backward", "mps_convolution_backward.out"))]
#[inline]
pub unsafe fn mps_convolution_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mps_convolution_backward_out,
            (
                input.raw(),
                grad_output.raw(),
                weight.raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `mps_convolution_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`mps_convolution_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mps_convolution_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mps_convolution_backward_out(
                input,
                grad_output,
                weight,
                padding,
                stride,
                dilation,
                groups,
                output_mask,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `_mps_convolution_transpose`.
///
/// `_mps_convolution_transpose(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _mps_convolution_transpose(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_mps_convolution_transpose,
            (
                input.raw(),
                weight.raw(),
                padding.ints().raw(),
                output_padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
            ),
        )
    }
}

/// Like `_mps_convolution_transpose`, but panics on an error.
///
/// # Safety
/// As for [`_mps_convolution_transpose()`].
#[inline]
#[track_caller]
pub unsafe fn must__mps_convolution_transpose(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _mps_convolution_transpose(
                input,
                weight,
                padding,
                output_padding,
                stride,
                dilation,
                groups,
            ),
        )
    }
}

/// Runs PyTorch's `_mps_convolution_transpose.out`. Writes to `out`.
///
/// `_mps_convolution_transpose.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_mps_convolution_transpose", "_mps_convolution_transpose.out"))]
#[inline]
pub unsafe fn _mps_convolution_transpose_out(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_mps_convolution_transpose_out,
            (
                input.raw(),
                weight.raw(),
                padding.ints().raw(),
                output_padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_mps_convolution_transpose_out`, but panics on an error.
///
/// # Safety
/// As for [`_mps_convolution_transpose_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__mps_convolution_transpose_out(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _mps_convolution_transpose_out(
                input,
                weight,
                padding,
                output_padding,
                stride,
                dilation,
                groups,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `mps_convolution_transpose_backward`.
///
/// `mps_convolution_transpose_backward(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[2] output_mask) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mps_convolution_transpose_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    output_mask: [bool; 2],
) -> Result<(Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mps_convolution_transpose_backward,
            (
                input.raw(),
                grad_output.raw(),
                weight.raw(),
                padding.ints().raw(),
                output_padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `mps_convolution_transpose_backward`, but panics on an error.
///
/// # Safety
/// As for [`mps_convolution_transpose_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_mps_convolution_transpose_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    output_mask: [bool; 2],
) -> (Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mps_convolution_transpose_backward(
                input,
                grad_output,
                weight,
                padding,
                output_padding,
                stride,
                dilation,
                groups,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `mps_convolution_transpose_backward.out`. Writes to `out0`, `out1`.
///
/// `mps_convolution_transpose_backward.out(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("mps_convolution_transpose_backward", "mps_convolution_transpose_backward.out")
)]
#[inline]
pub unsafe fn mps_convolution_transpose_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    output_mask: [bool; 2],
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mps_convolution_transpose_backward_out,
            (
                input.raw(),
                grad_output.raw(),
                weight.raw(),
                padding.ints().raw(),
                output_padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `mps_convolution_transpose_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`mps_convolution_transpose_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mps_convolution_transpose_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    output_mask: [bool; 2],
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mps_convolution_transpose_backward_out(
                input,
                grad_output,
                weight,
                padding,
                output_padding,
                stride,
                dilation,
                groups,
                output_mask,
                out0,
                out1,
            ),
        )
    }
}
