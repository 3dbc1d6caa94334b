// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_euclidean_dist(Tensor x1, Tensor x2) -> Tensor`
pub static _euclidean_dist: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_euclidean_dist");

/// `_euclidean_dist.out(Tensor x1, Tensor x2, *, Tensor(a!) out) -> Tensor(a!)`
pub static _euclidean_dist_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_euclidean_dist.out").effect(Effect::Outputs);
