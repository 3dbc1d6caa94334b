// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_saturate_weight_to_fp16(Tensor weight) -> Tensor`
pub static _saturate_weight_to_fp16: Function<
    unsafe extern "C" fn(TensorMut, *mut OptionalHandle) -> Status,
> = Function::op("_saturate_weight_to_fp16");
