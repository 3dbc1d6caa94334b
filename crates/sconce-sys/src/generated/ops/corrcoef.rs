// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `corrcoef(Tensor self) -> Tensor`
pub static corrcoef: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("corrcoef");
