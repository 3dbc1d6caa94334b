// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `dot(Tensor self, Tensor tensor) -> Tensor`
pub static dot: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("dot");

/// `dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)`
pub static dot_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("dot.out").effect(Effect::Outputs);
