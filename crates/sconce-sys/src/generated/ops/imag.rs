// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `imag(Tensor(a) self) -> Tensor(a)`
pub static imag: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("imag");
