// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `acos(Tensor self) -> Tensor`
pub static acos: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("acos");

/// `acos_(Tensor(a!) self) -> Tensor(a!)`
pub static acos_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "acos_",
);

/// `acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static acos_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("acos.out").effect(Effect::Outputs);
