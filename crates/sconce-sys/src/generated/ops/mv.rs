// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `mv(Tensor self, Tensor vec) -> Tensor`
pub static mv: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("mv");

/// `mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!)`
pub static mv_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("mv.out").effect(Effect::Outputs);
