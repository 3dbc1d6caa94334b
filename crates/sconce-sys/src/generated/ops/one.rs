// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `one_hot(Tensor self, int num_classes=-1) -> Tensor`
pub static one_hot: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("one_hot");
