// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `flipud(Tensor self) -> Tensor`
pub static flipud: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("flipud");
