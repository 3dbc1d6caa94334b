// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor`
pub static rot90: Function<
    unsafe extern "C" fn(TensorRef, i64, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("rot90");

/// `rot90.out(Tensor self, int k=1, int[] dims=[0,1], *, Tensor(a!) out) -> Tensor(a!)`
pub static rot90_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("rot90.out").effect(Effect::Outputs);
