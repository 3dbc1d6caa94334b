// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_jagged_to_padded_dense_forward(Tensor values, Tensor[] offsets, SymInt[] max_lengths, float padding_value=0.0) -> Tensor`
pub static _jagged_to_padded_dense_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Slice<i64>,
        f64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_jagged_to_padded_dense_forward");
