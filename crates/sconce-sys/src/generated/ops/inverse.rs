// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `inverse(Tensor self) -> Tensor`
pub static inverse: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("inverse");

/// `inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static inverse_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("inverse.out").effect(Effect::Outputs);
