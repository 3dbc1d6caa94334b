// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `expm1(Tensor self) -> Tensor`
pub static expm1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("expm1");

/// `expm1_(Tensor(a!) self) -> Tensor(a!)`
pub static expm1_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "expm1_",
);

/// `expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static expm1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("expm1.out").effect(Effect::Outputs);
