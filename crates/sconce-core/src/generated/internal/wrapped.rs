// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_wrapped_linear_prepack`.
///
/// `_wrapped_linear_prepack(Tensor weight, Tensor weight_scale, Tensor weight_zero_point, Tensor bias) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _wrapped_linear_prepack(
    weight: &Tensor,
    weight_scale: &Tensor,
    weight_zero_point: &Tensor,
    bias: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_wrapped_linear_prepack,
            (weight.raw(), weight_scale.raw(), weight_zero_point.raw(), bias.raw()),
        )
    }
}

/// Like `_wrapped_linear_prepack`, but panics on an error.
///
/// # Safety
/// As for [`_wrapped_linear_prepack()`].
#[inline]
#[track_caller]
pub unsafe fn must__wrapped_linear_prepack(
    weight: &Tensor,
    weight_scale: &Tensor,
    weight_zero_point: &Tensor,
    bias: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_wrapped_linear_prepack(weight, weight_scale, weight_zero_point, bias))
    }
}

/// Runs PyTorch's `_wrapped_quantized_linear_prepacked`.
///
/// `_wrapped_quantized_linear_prepacked(Tensor input, Tensor input_scale, Tensor input_zero_point, Tensor packed_weight, Tensor output_scale, Tensor output_zero_point, int out_channel) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _wrapped_quantized_linear_prepacked(
    input: &Tensor,
    input_scale: &Tensor,
    input_zero_point: &Tensor,
    packed_weight: &Tensor,
    output_scale: &Tensor,
    output_zero_point: &Tensor,
    out_channel: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_wrapped_quantized_linear_prepacked,
            (
                input.raw(),
                input_scale.raw(),
                input_zero_point.raw(),
                packed_weight.raw(),
                output_scale.raw(),
                output_zero_point.raw(),
                out_channel,
            ),
        )
    }
}

/// Like `_wrapped_quantized_linear_prepacked`, but panics on an error.
///
/// # Safety
/// As for [`_wrapped_quantized_linear_prepacked()`].
#[inline]
#[track_caller]
pub unsafe fn must__wrapped_quantized_linear_prepacked(
    input: &Tensor,
    input_scale: &Tensor,
    input_zero_point: &Tensor,
    packed_weight: &Tensor,
    output_scale: &Tensor,
    output_zero_point: &Tensor,
    out_channel: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _wrapped_quantized_linear_prepacked(
                input,
                input_scale,
                input_zero_point,
                packed_weight,
                output_scale,
                output_zero_point,
                out_channel,
            ),
        )
    }
}
