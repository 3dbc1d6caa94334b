// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `exp2(Tensor self) -> Tensor`
pub static exp2: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("exp2");

/// `exp2_(Tensor(a!) self) -> Tensor(a!)`
pub static exp2_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "exp2_",
);

/// `exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static exp2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("exp2.out").effect(Effect::Outputs);
