// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `zero(Tensor self) -> Tensor`
pub static zero: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("zero");

/// `zero_(Tensor(a!) self) -> Tensor(a!)`
pub static zero_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "zero_",
);

/// `zero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static zero_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("zero.out").effect(Effect::Outputs);
