// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `lift(Tensor self) -> Tensor`
pub static lift: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lift");

/// `lift.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static lift_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lift.out").effect(Effect::Outputs);

/// `lift_fresh(Tensor(a) self) -> Tensor(a)`
pub static lift_fresh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lift_fresh");

/// `lift_fresh_copy(Tensor self) -> Tensor`
pub static lift_fresh_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lift_fresh_copy");

/// `lift_fresh_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static lift_fresh_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lift_fresh_copy.out").effect(Effect::Outputs);
