// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `isneginf(Tensor self) -> Tensor`
pub static isneginf: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isneginf");

/// `isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static isneginf_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("isneginf.out").effect(Effect::Outputs);
