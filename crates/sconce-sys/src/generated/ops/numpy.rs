// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `numpy_T(Tensor(a) self) -> Tensor(a)`
pub static numpy_T: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("numpy_T");
