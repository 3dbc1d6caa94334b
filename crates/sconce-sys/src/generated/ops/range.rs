// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static range: Function<
    unsafe extern "C" fn(
        Scalar,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("range");

/// `range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static range_step: Function<
    unsafe extern "C" fn(
        Scalar,
        Scalar,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("range.step");

/// `range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static range_out: Function<
    unsafe extern "C" fn(Scalar, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("range.out").effect(Effect::Outputs);

/// `range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!)`
pub static range_out_: Function<
    unsafe extern "C" fn(Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("range.out_").effect(Effect::Outputs);
