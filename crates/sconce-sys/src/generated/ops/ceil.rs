// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `ceil(Tensor self) -> Tensor`
pub static ceil: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ceil");

/// `ceil_(Tensor(a!) self) -> Tensor(a!)`
pub static ceil_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "ceil_",
);

/// `ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static ceil_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ceil.out").effect(Effect::Outputs);
