// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `sqrt(Tensor self) -> Tensor`
pub static sqrt: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sqrt");

/// `sqrt_(Tensor(a!) self) -> Tensor(a!)`
pub static sqrt_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sqrt_",
);

/// `sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sqrt_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sqrt.out").effect(Effect::Outputs);
