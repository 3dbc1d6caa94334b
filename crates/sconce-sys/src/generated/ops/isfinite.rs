// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `isfinite(Tensor self) -> Tensor`
pub static isfinite: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isfinite");
