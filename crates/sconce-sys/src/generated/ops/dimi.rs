// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_dimI(Tensor self) -> int`
pub static _dimI: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "_dimI",
);
