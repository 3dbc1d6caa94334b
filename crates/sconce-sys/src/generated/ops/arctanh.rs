// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `arctanh(Tensor self) -> Tensor`
pub static arctanh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arctanh");

/// `arctanh_(Tensor(a!) self) -> Tensor(a!)`
pub static arctanh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arctanh_",
);

/// `arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arctanh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arctanh.out").effect(Effect::Outputs);
