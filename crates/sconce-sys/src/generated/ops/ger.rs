// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `ger(Tensor self, Tensor vec2) -> Tensor`
pub static ger: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ger");

/// `ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`
pub static ger_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ger.out").effect(Effect::Outputs);
