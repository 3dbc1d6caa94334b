// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_weight_int4pack_mm(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor`
pub static _weight_int4pack_mm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_weight_int4pack_mm");

/// `_weight_int4pack_mm_for_cpu(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor`
pub static _weight_int4pack_mm_for_cpu: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_weight_int4pack_mm_for_cpu");

/// `_weight_int4pack_mm_with_scales_and_zeros(Tensor self, Tensor mat2, int qGroupSize, Tensor qScale, Tensor qZeros) -> Tensor`
pub static _weight_int4pack_mm_with_scales_and_zeros: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_weight_int4pack_mm_with_scales_and_zeros");

/// `_weight_int8pack_mm(Tensor self, Tensor mat2, Tensor scales) -> Tensor`
pub static _weight_int8pack_mm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_weight_int8pack_mm");

/// `_weight_norm(Tensor v, Tensor g, int dim=0) -> Tensor`
pub static _weight_norm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_weight_norm");

/// `_weight_norm_differentiable_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)`
pub static _weight_norm_differentiable_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_weight_norm_differentiable_backward");

/// `_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)`
pub static _weight_norm_interface: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_weight_norm_interface");

/// `_weight_norm_interface.out(Tensor v, Tensor g, int dim=0, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _weight_norm_interface_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_weight_norm_interface.out").effect(Effect::Outputs);

/// `_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)`
pub static _weight_norm_interface_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_weight_norm_interface_backward");

/// `_weight_norm_interface_backward.out(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _weight_norm_interface_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_weight_norm_interface_backward.out").effect(Effect::Outputs);
