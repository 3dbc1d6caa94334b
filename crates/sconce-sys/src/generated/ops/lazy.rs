// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_lazy_clone(Tensor self) -> Tensor`
pub static _lazy_clone: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_lazy_clone");
