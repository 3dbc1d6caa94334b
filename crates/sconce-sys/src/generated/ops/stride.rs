// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `stride.int(Tensor self, int dim) -> int`
pub static stride_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut i64) -> Status,
> = Function::op("stride.int");
