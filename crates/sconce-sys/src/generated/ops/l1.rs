// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
pub static l1_loss: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("l1_loss");
