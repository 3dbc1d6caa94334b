// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `retains_grad(Tensor self) -> bool`
pub static retains_grad: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "retains_grad",
);
