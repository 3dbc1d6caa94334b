// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `orgqr(Tensor self, Tensor input2) -> Tensor`
pub static orgqr: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("orgqr");

/// `orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)`
pub static orgqr_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("orgqr.out").effect(Effect::Outputs);
