// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_fake_quantize_learnable_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor`
pub static _fake_quantize_learnable_per_channel_affine: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        f64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_fake_quantize_learnable_per_channel_affine");

/// `_fake_quantize_learnable_per_channel_affine.out(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static _fake_quantize_learnable_per_channel_affine_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        f64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_fake_quantize_learnable_per_channel_affine.out");

/// `_fake_quantize_learnable_per_channel_affine_backward(Tensor grad, Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0) -> (Tensor, Tensor, Tensor)`
pub static _fake_quantize_learnable_per_channel_affine_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        f64,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_fake_quantize_learnable_per_channel_affine_backward");

/// `_fake_quantize_learnable_per_tensor_affine(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor`
pub static _fake_quantize_learnable_per_tensor_affine: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        f64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_fake_quantize_learnable_per_tensor_affine");

/// `_fake_quantize_learnable_per_tensor_affine.out(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static _fake_quantize_learnable_per_tensor_affine_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        f64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_fake_quantize_learnable_per_tensor_affine.out");

/// `_fake_quantize_learnable_per_tensor_affine_backward(Tensor grad, Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0) -> (Tensor, Tensor, Tensor)`
pub static _fake_quantize_learnable_per_tensor_affine_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        f64,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_fake_quantize_learnable_per_tensor_affine_backward");

/// `fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor`
pub static fake_quantize_per_channel_affine: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fake_quantize_per_channel_affine");

/// `fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`
pub static fake_quantize_per_channel_affine_cachemask: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("fake_quantize_per_channel_affine_cachemask");

/// `fake_quantize_per_channel_affine_cachemask.out(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static fake_quantize_per_channel_affine_cachemask_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fake_quantize_per_channel_affine_cachemask.out");

/// `fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor`
pub static fake_quantize_per_channel_affine_cachemask_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fake_quantize_per_channel_affine_cachemask_backward");

/// `fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor`
pub static fake_quantize_per_tensor_affine: Function<
    unsafe extern "C" fn(TensorRef, f64, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("fake_quantize_per_tensor_affine");

/// `fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor`
pub static fake_quantize_per_tensor_affine_tensor_qparams: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fake_quantize_per_tensor_affine.tensor_qparams");

/// `fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`
pub static fake_quantize_per_tensor_affine_cachemask: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        i64,
        i64,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("fake_quantize_per_tensor_affine_cachemask");

/// `fake_quantize_per_tensor_affine_cachemask.out(Tensor self, float scale, int zero_point, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static fake_quantize_per_tensor_affine_cachemask_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        i64,
        i64,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fake_quantize_per_tensor_affine_cachemask.out");

/// `fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor`
pub static fake_quantize_per_tensor_affine_cachemask_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fake_quantize_per_tensor_affine_cachemask_backward");

/// `_fake_quantize_per_tensor_affine_cachemask_tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, Tensor fake_quant_enabled, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`
pub static _fake_quantize_per_tensor_affine_cachemask_tensor_qparams: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_fake_quantize_per_tensor_affine_cachemask_tensor_qparams");

/// `_fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out(Tensor self, Tensor scale, Tensor zero_point, Tensor fake_quant_enabled, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out");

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
> = Function::op("fbgemm_linear_fp16_weight.out");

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
> = Function::op("fbgemm_linear_fp16_weight_fp32_activation.out");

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

/// `feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor`
pub static feature_alpha_dropout: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, *mut OptionalHandle) -> Status,
> = Function::op("feature_alpha_dropout");

/// `feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
pub static feature_alpha_dropout_: Function<
    unsafe extern "C" fn(TensorMut, f64, bool, *mut ()) -> Status,
> = Function::op("feature_alpha_dropout_");

/// `feature_dropout(Tensor input, float p, bool train) -> Tensor`
pub static feature_dropout: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, *mut OptionalHandle) -> Status,
> = Function::op("feature_dropout");

/// `feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
pub static feature_dropout_: Function<
    unsafe extern "C" fn(TensorMut, f64, bool, *mut ()) -> Status,
> = Function::op("feature_dropout_");
