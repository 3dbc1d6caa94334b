// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor`
pub static triplet_margin_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        f64,
        f64,
        bool,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("triplet_margin_loss");
