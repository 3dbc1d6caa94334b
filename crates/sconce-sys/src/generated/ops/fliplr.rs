// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `fliplr(Tensor self) -> Tensor`
pub static fliplr: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fliplr");
