// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `output_nr(Tensor self) -> int`
pub static output_nr: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "output_nr",
);
