// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `mT(Tensor(a) self) -> Tensor(a)`
pub static mT: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("mT");
