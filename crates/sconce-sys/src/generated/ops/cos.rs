// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cos(Tensor self) -> Tensor`
pub static cos: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("cos");

/// `cos_(Tensor(a!) self) -> Tensor(a!)`
pub static cos_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "cos_",
);

/// `cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static cos_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("cos.out").effect(Effect::Outputs);
