// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `real(Tensor(a) self) -> Tensor(a)`
pub static real: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("real");
