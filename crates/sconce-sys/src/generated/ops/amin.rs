// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
pub static amin: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("amin");

/// `amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static amin_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("amin.out").effect(Effect::Outputs);
