// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `arcsinh(Tensor self) -> Tensor`
pub static arcsinh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arcsinh");

/// `arcsinh_(Tensor(a!) self) -> Tensor(a!)`
pub static arcsinh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arcsinh_",
);

/// `arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arcsinh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arcsinh.out").effect(Effect::Outputs);
