// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor`
pub static feature_alpha_dropout: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, *mut OptionalHandle) -> Status,
> = Function::op("feature_alpha_dropout");

/// `feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
pub static feature_alpha_dropout_: Function<
    unsafe extern "C" fn(TensorMut, f64, bool, *mut ()) -> Status,
> = Function::op("feature_alpha_dropout_");

/// `feature_dropout(Tensor input, float p, bool train) -> Tensor`
pub static feature_dropout: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, *mut OptionalHandle) -> Status,
> = Function::op("feature_dropout");

/// `feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
pub static feature_dropout_: Function<
    unsafe extern "C" fn(TensorMut, f64, bool, *mut ()) -> Status,
> = Function::op("feature_dropout_");
