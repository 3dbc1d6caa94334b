// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `rad2deg(Tensor self) -> Tensor`
pub static rad2deg: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("rad2deg");

/// `rad2deg_(Tensor(a!) self) -> Tensor(a!)`
pub static rad2deg_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "rad2deg_",
);

/// `rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static rad2deg_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("rad2deg.out").effect(Effect::Outputs);
