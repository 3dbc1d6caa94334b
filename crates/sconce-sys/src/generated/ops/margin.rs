// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor`
pub static margin_ranking_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("margin_ranking_loss");
