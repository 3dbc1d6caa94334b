// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
pub static clone: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("clone");

/// `clone.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static clone_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("clone.out").effect(Effect::Outputs);
