// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `lgamma(Tensor self) -> Tensor`
pub static lgamma: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lgamma");

/// `lgamma_(Tensor(a!) self) -> Tensor(a!)`
pub static lgamma_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "lgamma_",
);

/// `lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static lgamma_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lgamma.out").effect(Effect::Outputs);
