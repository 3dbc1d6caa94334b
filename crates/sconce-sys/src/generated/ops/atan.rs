// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `atan(Tensor self) -> Tensor`
pub static atan: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atan");

/// `atan_(Tensor(a!) self) -> Tensor(a!)`
pub static atan_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "atan_",
);

/// `atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static atan_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("atan.out").effect(Effect::Outputs);
