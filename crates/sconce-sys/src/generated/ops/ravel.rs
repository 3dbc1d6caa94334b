// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `ravel(Tensor(a) self) -> Tensor(a)`
pub static ravel: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ravel");
