// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
pub static chalf: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("chalf");
