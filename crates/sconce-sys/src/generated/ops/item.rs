// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `item(Tensor self) -> Scalar`
pub static item: Function<unsafe extern "C" fn(TensorRef, *mut Scalar) -> Status> = Function::op(
    "item",
);
