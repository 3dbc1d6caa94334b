// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `nuclear_norm(Tensor self, bool keepdim=False) -> Tensor`
pub static nuclear_norm: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("nuclear_norm");

/// `nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor`
pub static nuclear_norm_dim: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("nuclear_norm.dim");

/// `nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static nuclear_norm_dim_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("nuclear_norm.dim_out").effect(Effect::Outputs);

/// `nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static nuclear_norm_out: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("nuclear_norm.out").effect(Effect::Outputs);
