// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)`
pub static swapaxes: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("swapaxes");

/// `swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)`
pub static swapaxes_: Function<
    unsafe extern "C" fn(TensorMut, i64, i64, *mut ()) -> Status,
> = Function::op("swapaxes_").effect(Effect::Reshapes);
