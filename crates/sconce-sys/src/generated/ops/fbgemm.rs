// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `fbgemm_linear_fp16_weight(Tensor input, Tensor packed_weight, Tensor bias) -> Tensor`
pub static fbgemm_linear_fp16_weight: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fbgemm_linear_fp16_weight");

/// `fbgemm_linear_fp16_weight.out(Tensor input, Tensor packed_weight, Tensor bias, Tensor(a!) output) -> Tensor`
pub static fbgemm_linear_fp16_weight_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorMut,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fbgemm_linear_fp16_weight.out").effect(Effect::Reallocates);

/// `fbgemm_linear_fp16_weight_fp32_activation(Tensor input, Tensor packed_weight, Tensor? bias) -> Tensor`
pub static fbgemm_linear_fp16_weight_fp32_activation: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fbgemm_linear_fp16_weight_fp32_activation");

/// `fbgemm_linear_fp16_weight_fp32_activation.out(Tensor input, Tensor packed_weight, Tensor? bias, Tensor(a!) output) -> Tensor`
pub static fbgemm_linear_fp16_weight_fp32_activation_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        TensorMut,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fbgemm_linear_fp16_weight_fp32_activation.out")
    .effect(Effect::Reallocates);

/// `fbgemm_linear_int8_weight(Tensor input, Tensor weight, Tensor packed, Tensor col_offsets, Scalar weight_scale, Scalar weight_zero_point, Tensor bias) -> Tensor`
pub static fbgemm_linear_int8_weight: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fbgemm_linear_int8_weight");

/// `fbgemm_linear_int8_weight_fp32_activation(Tensor input, Tensor weight, Tensor packed, Tensor col_offsets, Scalar weight_scale, Scalar weight_zero_point, Tensor bias) -> Tensor`
pub static fbgemm_linear_int8_weight_fp32_activation: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fbgemm_linear_int8_weight_fp32_activation");

/// `fbgemm_linear_quantize_weight(Tensor input) -> (Tensor, Tensor, float, int)`
pub static fbgemm_linear_quantize_weight: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple4<OptionalHandle, OptionalHandle, f64, i64>,
    ) -> Status,
> = Function::op("fbgemm_linear_quantize_weight");

/// `fbgemm_pack_gemm_matrix_fp16(Tensor input) -> Tensor`
pub static fbgemm_pack_gemm_matrix_fp16: Function<
    unsafe extern "C" fn(TensorMut, *mut OptionalHandle) -> Status,
> = Function::op("fbgemm_pack_gemm_matrix_fp16");

/// `fbgemm_pack_quantized_matrix(Tensor input) -> Tensor`
pub static fbgemm_pack_quantized_matrix: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fbgemm_pack_quantized_matrix");

/// `fbgemm_pack_quantized_matrix.KN(Tensor input, int K, int N) -> Tensor`
pub static fbgemm_pack_quantized_matrix_KN: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("fbgemm_pack_quantized_matrix.KN");
