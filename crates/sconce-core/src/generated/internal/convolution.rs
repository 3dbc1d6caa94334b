// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_convolution`.
///
/// `_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
    allow_tf32: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convolution,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
                allow_tf32,
            ),
        )
    }
}

/// Like `_convolution`, but panics on an error.
///
/// # Safety
/// As for [`_convolution()`].
#[inline]
#[track_caller]
pub unsafe fn must__convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
    allow_tf32: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _convolution(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
                allow_tf32,
            ),
        )
    }
}

/// Runs PyTorch's `_convolution.deprecated`.
///
/// `_convolution.deprecated(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, int[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_convolution", "_convolution.deprecated"))]
#[inline]
pub unsafe fn _convolution_deprecated(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convolution_deprecated,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
            ),
        )
    }
}

/// Like `_convolution_deprecated`, but panics on an error.
///
/// # Safety
/// As for [`_convolution_deprecated()`].
#[inline]
#[track_caller]
pub unsafe fn must__convolution_deprecated(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _convolution_deprecated(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
            ),
        )
    }
}

/// Runs PyTorch's `_convolution.out`. Writes to `out`.
///
/// `_convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_convolution", "_convolution.out"))]
#[inline]
pub unsafe fn _convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
    allow_tf32: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convolution_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
                allow_tf32,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_convolution_out`, but panics on an error.
///
/// # Safety
/// As for [`_convolution_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
    allow_tf32: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _convolution_out(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
                allow_tf32,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `convolution_backward`.
///
/// `convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn convolution_backward(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_sizes: impl OptionalIntList,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_backward,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                bias_sizes.optional_ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `convolution_backward`, but panics on an error.
///
/// # Safety
/// As for [`convolution_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_backward(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_sizes: impl OptionalIntList,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_backward(
                grad_output,
                input,
                weight,
                bias_sizes,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `convolution_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `convolution_backward.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("convolution_backward", "convolution_backward.out"))]
#[inline]
pub unsafe fn convolution_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_sizes: impl OptionalIntList,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_backward_out,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                bias_sizes.optional_ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `convolution_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`convolution_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_sizes: impl OptionalIntList,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_backward_out(
                grad_output,
                input,
                weight,
                bias_sizes,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                output_mask,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `convolution_backward_overrideable`.
///
/// `convolution_backward_overrideable(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn convolution_backward_overrideable(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_backward_overrideable,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `convolution_backward_overrideable`, but panics on an error.
///
/// # Safety
/// As for [`convolution_backward_overrideable()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_backward_overrideable(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_backward_overrideable(
                grad_output,
                input,
                weight,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `convolution_backward_overrideable.out`. Writes to `out0`, `out1`, `out2`.
///
/// `convolution_backward_overrideable.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("convolution_backward_overrideable", "convolution_backward_overrideable.out")
)]
#[inline]
pub unsafe fn convolution_backward_overrideable_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_backward_overrideable_out,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `convolution_backward_overrideable_out`, but panics on an error.
///
/// # Safety
/// As for [`convolution_backward_overrideable_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_backward_overrideable_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_backward_overrideable_out(
                grad_output,
                input,
                weight,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                output_mask,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `_convolution_double_backward`.
///
/// `_convolution_double_backward(Tensor? ggI, Tensor? ggW, Tensor? ggb, Tensor gO, Tensor weight, Tensor self, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convolution_double_backward(
    gg_i: impl OptionalRef<Tensor>,
    gg_w: impl OptionalRef<Tensor>,
    ggb: impl OptionalRef<Tensor>,
    g_o: &Tensor,
    weight: &Tensor,
    input: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convolution_double_backward,
            (
                gg_i.optional().raw(),
                gg_w.optional().raw(),
                ggb.optional().raw(),
                g_o.raw(),
                weight.raw(),
                input.raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `_convolution_double_backward`, but panics on an error.
///
/// # Safety
/// As for [`_convolution_double_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__convolution_double_backward(
    gg_i: impl OptionalRef<Tensor>,
    gg_w: impl OptionalRef<Tensor>,
    ggb: impl OptionalRef<Tensor>,
    g_o: &Tensor,
    weight: &Tensor,
    input: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _convolution_double_backward(
                gg_i,
                gg_w,
                ggb,
                g_o,
                weight,
                input,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `_convolution_mode`.
///
/// `_convolution_mode(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, str padding, SymInt[] dilation, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convolution_mode(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: &str,
    dilation: impl IntList,
    groups: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convolution_mode,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.raw(),
                dilation.ints().raw(),
                groups,
            ),
        )
    }
}

/// Like `_convolution_mode`, but panics on an error.
///
/// # Safety
/// As for [`_convolution_mode()`].
#[inline]
#[track_caller]
pub unsafe fn must__convolution_mode(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: &str,
    dilation: impl IntList,
    groups: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_convolution_mode(input, weight, bias, stride, padding, dilation, groups))
    }
}

/// Runs `convolution` on a backend that lives outside libtorch. It fails on the built-in devices.
///
/// `convolution_overrideable(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn convolution_overrideable(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_overrideable,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
            ),
        )
    }
}

/// Like `convolution_overrideable`, but panics on an error.
///
/// # Safety
/// As for [`convolution_overrideable()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_overrideable(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_overrideable(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
            ),
        )
    }
}

/// Runs `convolution` on a backend that lives outside libtorch. It fails on the built-in devices. Writes to `out`.
///
/// `convolution_overrideable.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("convolution_overrideable", "convolution_overrideable.out"))]
#[inline]
pub unsafe fn convolution_overrideable_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_overrideable_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `convolution_overrideable_out`, but panics on an error.
///
/// # Safety
/// As for [`convolution_overrideable_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_overrideable_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_overrideable_out(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                out,
            ),
        )
    }
}
