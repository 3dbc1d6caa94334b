// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `trunc(Tensor self) -> Tensor`
pub static trunc: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("trunc");

/// `trunc_(Tensor(a!) self) -> Tensor(a!)`
pub static trunc_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "trunc_",
);

/// `trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static trunc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("trunc.out").effect(Effect::Outputs);
