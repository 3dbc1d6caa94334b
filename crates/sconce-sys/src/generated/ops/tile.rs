// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `tile(Tensor self, SymInt[] dims) -> Tensor`
pub static tile: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("tile");
