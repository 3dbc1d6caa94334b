// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_conv_depthwise2d`.
///
/// `_conv_depthwise2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _conv_depthwise2d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_conv_depthwise2d,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
            ),
        )
    }
}

/// Like `_conv_depthwise2d`, but panics on an error.
///
/// # Safety
/// As for [`_conv_depthwise2d()`].
#[inline]
#[track_caller]
pub unsafe fn must__conv_depthwise2d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _conv_depthwise2d(
                input,
                weight,
                kernel_size,
                bias,
                stride,
                padding,
                dilation,
            ),
        )
    }
}

/// Runs PyTorch's `_conv_depthwise2d.out`. Writes to `out`.
///
/// `_conv_depthwise2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_conv_depthwise2d", "_conv_depthwise2d.out"))]
#[inline]
pub unsafe fn _conv_depthwise2d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_conv_depthwise2d_out,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_conv_depthwise2d_out`, but panics on an error.
///
/// # Safety
/// As for [`_conv_depthwise2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__conv_depthwise2d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _conv_depthwise2d_out(
                input,
                weight,
                kernel_size,
                bias,
                stride,
                padding,
                dilation,
                out,
            ),
        )
    }
}

/// Runs a 3-D convolution in which each input channel has its own filters. It has no CPU kernel; prefer `conv3d` with `groups`.
///
/// `conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn conv_depthwise3d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::conv_depthwise3d,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
            ),
        )
    }
}

/// Like `conv_depthwise3d`, but panics on an error.
///
/// # Safety
/// As for [`conv_depthwise3d()`].
#[inline]
#[track_caller]
pub unsafe fn must_conv_depthwise3d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            conv_depthwise3d(input, weight, kernel_size, bias, stride, padding, dilation),
        )
    }
}

/// Runs a 3-D convolution in which each input channel has its own filters. It has no CPU kernel; prefer `conv3d` with `groups`. Writes to `out`.
///
/// `conv_depthwise3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("conv_depthwise3d", "conv_depthwise3d.out"))]
#[inline]
pub unsafe fn conv_depthwise3d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::conv_depthwise3d_out,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `conv_depthwise3d_out`, but panics on an error.
///
/// # Safety
/// As for [`conv_depthwise3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_conv_depthwise3d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            conv_depthwise3d_out(
                input,
                weight,
                kernel_size,
                bias,
                stride,
                padding,
                dilation,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `conv_tbc_backward`.
///
/// `conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn conv_tbc_backward(
    self_: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias: &Tensor,
    pad: i64,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::conv_tbc_backward,
            (self_.raw(), input.raw(), weight.raw(), bias.raw(), pad),
        )
    }
}

/// Like `conv_tbc_backward`, but panics on an error.
///
/// # Safety
/// As for [`conv_tbc_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_conv_tbc_backward(
    self_: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias: &Tensor,
    pad: i64,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(conv_tbc_backward(self_, input, weight, bias, pad)) }
}
