// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
pub static amax: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("amax");

/// `amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static amax_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("amax.out").effect(Effect::Outputs);
