// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_version(Tensor self) -> int`
pub static _version: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "_version",
);
