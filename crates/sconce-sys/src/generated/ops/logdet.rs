// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `logdet(Tensor self) -> Tensor`
pub static logdet: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logdet");
