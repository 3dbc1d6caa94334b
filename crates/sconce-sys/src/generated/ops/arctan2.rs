// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `arctan2(Tensor self, Tensor other) -> Tensor`
pub static arctan2: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arctan2");

/// `arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static arctan2_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("arctan2_");

/// `arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static arctan2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arctan2.out").effect(Effect::Outputs);
