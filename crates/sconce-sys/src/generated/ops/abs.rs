// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `abs(Tensor self) -> Tensor`
pub static abs: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("abs");

/// `abs_(Tensor(a!) self) -> Tensor(a!)`
pub static abs_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "abs_",
);

/// `abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static abs_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("abs.out").effect(Effect::Outputs);
