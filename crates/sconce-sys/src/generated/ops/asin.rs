// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `asin(Tensor self) -> Tensor`
pub static asin: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("asin");

/// `asin_(Tensor(a!) self) -> Tensor(a!)`
pub static asin_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "asin_",
);

/// `asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static asin_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("asin.out").effect(Effect::Outputs);
