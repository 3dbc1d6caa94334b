// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `vdot(Tensor self, Tensor other) -> Tensor`
pub static vdot: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("vdot");

/// `vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static vdot_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("vdot.out").effect(Effect::Outputs);
