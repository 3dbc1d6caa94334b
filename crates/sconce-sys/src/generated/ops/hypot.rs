// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hypot(Tensor self, Tensor other) -> Tensor`
pub static hypot: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hypot");

/// `hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static hypot_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("hypot_");

/// `hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static hypot_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hypot.out").effect(Effect::Outputs);
