// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `dequantize.self(Tensor self) -> Tensor`
pub static dequantize_self: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("dequantize.self");

/// `dequantize.tensors(Tensor[] tensors) -> Tensor[]`
pub static dequantize_tensors: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("dequantize.tensors");

/// `dequantize.self_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static dequantize_self_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("dequantize.self_out").effect(Effect::Outputs);

/// `dequantize.tensors_out(Tensor[] tensors, *, Tensor(a!)[] out) -> ()`
pub static dequantize_tensors_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("dequantize.tensors_out").effect(Effect::Outputs);
