// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `acosh(Tensor self) -> Tensor`
pub static acosh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("acosh");

/// `acosh_(Tensor(a!) self) -> Tensor(a!)`
pub static acosh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "acosh_",
);

/// `acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static acosh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("acosh.out").effect(Effect::Outputs);
