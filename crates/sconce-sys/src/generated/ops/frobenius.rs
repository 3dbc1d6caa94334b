// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
pub static frobenius_norm_dim: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("frobenius_norm.dim");

/// `frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static frobenius_norm_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("frobenius_norm.out").effect(Effect::Outputs);
