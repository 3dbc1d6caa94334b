// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `isreal(Tensor self) -> Tensor`
pub static isreal: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isreal");
