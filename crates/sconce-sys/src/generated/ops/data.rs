// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `data(Tensor self) -> Tensor`
pub static data: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("data");
