// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `equal(Tensor self, Tensor other) -> bool`
pub static equal: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut i64) -> Status,
> = Function::op("equal");
