// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `dropout(Tensor input, float p, bool train) -> Tensor`
pub static dropout: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, *mut OptionalHandle) -> Status,
> = Function::op("dropout");

/// `dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
pub static dropout_: Function<
    unsafe extern "C" fn(TensorMut, f64, bool, *mut ()) -> Status,
> = Function::op("dropout_");
