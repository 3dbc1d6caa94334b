// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `adjoint(Tensor(a) self) -> Tensor(a)`
pub static adjoint: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("adjoint");
