// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `channel_shuffle(Tensor self, SymInt groups) -> Tensor`
pub static channel_shuffle: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("channel_shuffle");

/// `channel_shuffle.out(Tensor self, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`
pub static channel_shuffle_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("channel_shuffle.out").effect(Effect::Outputs);
