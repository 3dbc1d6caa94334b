// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_dim_arange(Tensor like, int dim) -> Tensor`
pub static _dim_arange: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_dim_arange");
