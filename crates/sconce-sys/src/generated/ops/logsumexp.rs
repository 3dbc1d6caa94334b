// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
pub static logsumexp: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("logsumexp");

/// `logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static logsumexp_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("logsumexp.out").effect(Effect::Outputs);
