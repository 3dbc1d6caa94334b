// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `arccos(Tensor self) -> Tensor`
pub static arccos: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arccos");

/// `arccos_(Tensor(a!) self) -> Tensor(a!)`
pub static arccos_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arccos_",
);

/// `arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arccos_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arccos.out").effect(Effect::Outputs);
