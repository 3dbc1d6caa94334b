// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)`
pub static contiguous: Function<
    unsafe extern "C" fn(TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("contiguous");
