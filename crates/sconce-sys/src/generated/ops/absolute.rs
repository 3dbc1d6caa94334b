// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `absolute(Tensor self) -> Tensor`
pub static absolute: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("absolute");

/// `absolute_(Tensor(a!) self) -> Tensor(a!)`
pub static absolute_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "absolute_",
);

/// `absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static absolute_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("absolute.out").effect(Effect::Outputs);
