// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `angle(Tensor self) -> Tensor`
pub static angle: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("angle");

/// `angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static angle_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("angle.out").effect(Effect::Outputs);
