// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `atan2(Tensor self, Tensor other) -> Tensor`
pub static atan2: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atan2");

/// `atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static atan2_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("atan2_");

/// `atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static atan2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("atan2.out").effect(Effect::Outputs);
