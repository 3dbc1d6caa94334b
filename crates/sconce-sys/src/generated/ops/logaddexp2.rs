// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `logaddexp2(Tensor self, Tensor other) -> Tensor`
pub static logaddexp2: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logaddexp2");

/// `logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static logaddexp2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logaddexp2.out").effect(Effect::Outputs);
