// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `arcsin(Tensor self) -> Tensor`
pub static arcsin: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arcsin");

/// `arcsin_(Tensor(a!) self) -> Tensor(a!)`
pub static arcsin_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arcsin_",
);

/// `arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arcsin_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arcsin.out").effect(Effect::Outputs);
