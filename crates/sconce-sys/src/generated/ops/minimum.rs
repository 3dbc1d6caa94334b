// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `minimum(Tensor self, Tensor other) -> Tensor`
pub static minimum: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("minimum");

/// `minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static minimum_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("minimum.out").effect(Effect::Outputs);
