// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `logaddexp(Tensor self, Tensor other) -> Tensor`
pub static logaddexp: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logaddexp");

/// `logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static logaddexp_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logaddexp.out").effect(Effect::Outputs);
