// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor`
pub static hinge_embedding_loss: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, Code, *mut OptionalHandle) -> Status,
> = Function::op("hinge_embedding_loss");
