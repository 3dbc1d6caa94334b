// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cosh(Tensor self) -> Tensor`
pub static cosh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("cosh");

/// `cosh_(Tensor(a!) self) -> Tensor(a!)`
pub static cosh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "cosh_",
);

/// `cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static cosh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("cosh.out").effect(Effect::Outputs);
