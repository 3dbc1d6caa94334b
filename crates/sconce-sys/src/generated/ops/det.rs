// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `det(Tensor self) -> Tensor`
pub static det: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("det");
