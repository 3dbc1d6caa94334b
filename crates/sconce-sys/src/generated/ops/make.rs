// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_make_dep_token(*, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static _make_dep_token: Function<
    unsafe extern "C" fn(
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_make_dep_token");

/// `_make_dual(Tensor(a) primal, Tensor tangent, int level) -> Tensor(a)`
pub static _make_dual: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_make_dual");

/// `_make_dual_copy(Tensor primal, Tensor tangent, int level) -> Tensor`
pub static _make_dual_copy: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_make_dual_copy");

/// `_make_dual_copy.out(Tensor primal, Tensor tangent, int level, *, Tensor(a!) out) -> Tensor(a!)`
pub static _make_dual_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_make_dual_copy.out").effect(Effect::Outputs);

/// `_make_per_channel_quantized_tensor(Tensor self, Tensor scale, Tensor zero_point, int axis) -> Tensor`
pub static _make_per_channel_quantized_tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_make_per_channel_quantized_tensor");

/// `_make_per_channel_quantized_tensor.out(Tensor self, Tensor scale, Tensor zero_point, int axis, *, Tensor(a!) out) -> Tensor(a!)`
pub static _make_per_channel_quantized_tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_make_per_channel_quantized_tensor.out").effect(Effect::Outputs);

/// `_make_per_tensor_quantized_tensor(Tensor self, float scale, int zero_point) -> Tensor`
pub static _make_per_tensor_quantized_tensor: Function<
    unsafe extern "C" fn(TensorRef, f64, i64, *mut OptionalHandle) -> Status,
> = Function::op("_make_per_tensor_quantized_tensor");

/// `_make_per_tensor_quantized_tensor.out(Tensor self, float scale, int zero_point, *, Tensor(a!) out) -> Tensor(a!)`
pub static _make_per_tensor_quantized_tensor_out: Function<
    unsafe extern "C" fn(TensorRef, f64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_make_per_tensor_quantized_tensor.out").effect(Effect::Outputs);
