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
> = Function::op("_fake_quantize_learnable_per_channel_affine.out")
    .effect(Effect::Outputs);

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
> = Function::op("_fake_quantize_learnable_per_tensor_affine.out")
    .effect(Effect::Outputs);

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
> = Function::op("fake_quantize_per_channel_affine_cachemask.out")
    .effect(Effect::Outputs);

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
> = Function::op("fake_quantize_per_tensor_affine_cachemask.out")
    .effect(Effect::Outputs);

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
> = Function::op("_fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out")
    .effect(Effect::Outputs);
