// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `dense_dim(Tensor self) -> int`
pub static dense_dim: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "dense_dim",
);
