// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `smm(Tensor self, Tensor mat2) -> Tensor`
pub static smm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("smm");
