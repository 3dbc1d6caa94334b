// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `reciprocal(Tensor self) -> Tensor`
pub static reciprocal: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("reciprocal");

/// `reciprocal_(Tensor(a!) self) -> Tensor(a!)`
pub static reciprocal_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "reciprocal_",
);

/// `reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static reciprocal_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("reciprocal.out").effect(Effect::Outputs);
