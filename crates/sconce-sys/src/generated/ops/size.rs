// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `size.int(Tensor self, int dim) -> int`
pub static size_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut i64) -> Status,
> = Function::op("size.int");
