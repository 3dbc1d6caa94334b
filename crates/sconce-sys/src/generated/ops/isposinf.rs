// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `isposinf(Tensor self) -> Tensor`
pub static isposinf: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isposinf");

/// `isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static isposinf_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("isposinf.out").effect(Effect::Outputs);
