// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `mH(Tensor(a) self) -> Tensor(a)`
pub static mH: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("mH");
