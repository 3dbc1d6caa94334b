// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_shape_as_tensor(Tensor self) -> Tensor`
pub static _shape_as_tensor: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_shape_as_tensor");
