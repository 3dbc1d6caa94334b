// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `diagflat(Tensor self, int offset=0) -> Tensor`
pub static diagflat: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("diagflat");
