// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `type_as(Tensor self, Tensor other) -> Tensor`
pub static type_as: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("type_as");
