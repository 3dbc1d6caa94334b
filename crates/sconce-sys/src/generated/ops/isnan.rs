// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `isnan(Tensor self) -> Tensor`
pub static isnan: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isnan");

/// `isnan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static isnan_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("isnan.out").effect(Effect::Outputs);
