// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `arctan(Tensor self) -> Tensor`
pub static arctan: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arctan");

/// `arctan_(Tensor(a!) self) -> Tensor(a!)`
pub static arctan_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arctan_",
);

/// `arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arctan_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arctan.out").effect(Effect::Outputs);
