// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_padded_dense_to_jagged_forward(Tensor dense, Tensor[] offsets, SymInt? total_L=None) -> Tensor`
pub static _padded_dense_to_jagged_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_padded_dense_to_jagged_forward");
