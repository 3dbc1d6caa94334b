// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `asinh(Tensor self) -> Tensor`
pub static asinh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("asinh");

/// `asinh_(Tensor(a!) self) -> Tensor(a!)`
pub static asinh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "asinh_",
);

/// `asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static asinh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("asinh.out").effect(Effect::Outputs);
