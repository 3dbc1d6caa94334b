// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `arccosh(Tensor self) -> Tensor`
pub static arccosh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arccosh");

/// `arccosh_(Tensor(a!) self) -> Tensor(a!)`
pub static arccosh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arccosh_",
);

/// `arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arccosh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arccosh.out").effect(Effect::Outputs);
