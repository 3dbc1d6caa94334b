// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_local_scalar_dense(Tensor self) -> Scalar`
pub static _local_scalar_dense: Function<
    unsafe extern "C" fn(TensorRef, *mut Scalar) -> Status,
> = Function::op("_local_scalar_dense");
