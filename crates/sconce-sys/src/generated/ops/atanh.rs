// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `atanh(Tensor self) -> Tensor`
pub static atanh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atanh");

/// `atanh_(Tensor(a!) self) -> Tensor(a!)`
pub static atanh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "atanh_",
);

/// `atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static atanh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("atanh.out").effect(Effect::Outputs);
