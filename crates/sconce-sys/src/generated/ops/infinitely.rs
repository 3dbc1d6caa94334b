// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor`
pub static infinitely_differentiable_gelu_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("infinitely_differentiable_gelu_backward");
