// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `deg2rad(Tensor self) -> Tensor`
pub static deg2rad: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("deg2rad");

/// `deg2rad_(Tensor(a!) self) -> Tensor(a!)`
pub static deg2rad_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "deg2rad_",
);

/// `deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static deg2rad_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("deg2rad.out").effect(Effect::Outputs);
