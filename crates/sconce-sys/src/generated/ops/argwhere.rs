// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `argwhere(Tensor self) -> Tensor`
pub static argwhere: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("argwhere");
