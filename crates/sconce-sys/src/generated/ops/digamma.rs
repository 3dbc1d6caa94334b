// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `digamma(Tensor self) -> Tensor`
pub static digamma: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("digamma");

/// `digamma_(Tensor(a!) self) -> Tensor(a!)`
pub static digamma_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "digamma_",
);

/// `digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static digamma_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("digamma.out").effect(Effect::Outputs);
