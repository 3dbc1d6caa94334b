// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_coalesce(Tensor self) -> Tensor`
pub static _coalesce: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_coalesce");

/// `_coalesce.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _coalesce_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_coalesce.out").effect(Effect::Outputs);

/// `coalesce(Tensor(a) self) -> Tensor(a)`
pub static coalesce: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("coalesce");
