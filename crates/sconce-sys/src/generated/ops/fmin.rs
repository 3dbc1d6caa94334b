// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `fmin(Tensor self, Tensor other) -> Tensor`
pub static fmin: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fmin");

/// `fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static fmin_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("fmin.out").effect(Effect::Outputs);
