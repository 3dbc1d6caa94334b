// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `i0(Tensor self) -> Tensor`
pub static i0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("i0");

/// `i0_(Tensor(a!) self) -> Tensor(a!)`
pub static i0_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "i0_",
);

/// `i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static i0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("i0.out").effect(Effect::Outputs);
