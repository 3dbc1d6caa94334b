// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `sin(Tensor self) -> Tensor`
pub static sin: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sin");

/// `sin_(Tensor(a!) self) -> Tensor(a!)`
pub static sin_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sin_",
);

/// `sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sin_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sin.out").effect(Effect::Outputs);
