// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `exp(Tensor self) -> Tensor`
pub static exp: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("exp");

/// `exp_(Tensor(a!) self) -> Tensor(a!)`
pub static exp_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "exp_",
);

/// `exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static exp_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("exp.out").effect(Effect::Outputs);
