// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_debug_has_internal_overlap(Tensor self) -> int`
pub static _debug_has_internal_overlap: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("_debug_has_internal_overlap");
