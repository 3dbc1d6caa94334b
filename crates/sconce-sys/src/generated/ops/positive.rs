// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `positive(Tensor(a) self) -> Tensor(a)`
pub static positive: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("positive");
