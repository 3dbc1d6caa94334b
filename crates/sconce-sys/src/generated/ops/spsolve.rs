// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_spsolve(Tensor A, Tensor B, *, bool left=True) -> Tensor`
pub static _spsolve: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_spsolve");
