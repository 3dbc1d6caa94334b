// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `maximum(Tensor self, Tensor other) -> Tensor`
pub static maximum: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("maximum");

/// `maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static maximum_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("maximum.out").effect(Effect::Outputs);
