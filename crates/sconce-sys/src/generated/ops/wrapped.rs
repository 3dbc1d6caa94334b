// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_wrapped_linear_prepack(Tensor weight, Tensor weight_scale, Tensor weight_zero_point, Tensor bias) -> Tensor`
pub static _wrapped_linear_prepack: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_wrapped_linear_prepack");

/// `_wrapped_quantized_linear_prepacked(Tensor input, Tensor input_scale, Tensor input_zero_point, Tensor packed_weight, Tensor output_scale, Tensor output_zero_point, int out_channel) -> Tensor`
pub static _wrapped_quantized_linear_prepacked: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_wrapped_quantized_linear_prepacked");
