// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_remove_batch_dim(Tensor self, int level, SymInt batch_size, int out_dim) -> Tensor`
pub static _remove_batch_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("_remove_batch_dim");
