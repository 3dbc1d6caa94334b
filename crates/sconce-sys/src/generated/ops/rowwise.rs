// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_rowwise_prune(Tensor weight, Tensor mask, ScalarType compressed_indices_dtype) -> (Tensor, Tensor)`
pub static _rowwise_prune: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Code,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_rowwise_prune");
