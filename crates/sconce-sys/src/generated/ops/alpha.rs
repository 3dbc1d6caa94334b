// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `alpha_dropout(Tensor input, float p, bool train) -> Tensor`
pub static alpha_dropout: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, *mut OptionalHandle) -> Status,
> = Function::op("alpha_dropout");

/// `alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
pub static alpha_dropout_: Function<
    unsafe extern "C" fn(TensorMut, f64, bool, *mut ()) -> Status,
> = Function::op("alpha_dropout_");
