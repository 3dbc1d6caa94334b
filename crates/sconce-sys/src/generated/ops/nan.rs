// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor`
pub static nan_to_num: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nan_to_num");

/// `nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor(a!)`
pub static nan_to_num_: Function<
    unsafe extern "C" fn(
        TensorMut,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut (),
    ) -> Status,
> = Function::op("nan_to_num_");

/// `nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static nan_to_num_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nan_to_num.out").effect(Effect::Outputs);
