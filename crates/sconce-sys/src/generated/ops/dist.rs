// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `dist(Tensor self, Tensor other, Scalar p=2) -> Tensor`
pub static dist: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("dist");

/// `dist.out(Tensor self, Tensor other, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)`
pub static dist_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("dist.out").effect(Effect::Outputs);
