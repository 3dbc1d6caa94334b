// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static arange: Function<
    unsafe extern "C" fn(
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("arange");

/// `arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static arange_start: Function<
    unsafe extern "C" fn(
        Scalar,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("arange.start");

/// `arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static arange_start_step: Function<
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
> = Function::op("arange.start_step");

/// `arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)`
pub static arange_out: Function<
    unsafe extern "C" fn(Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("arange.out").effect(Effect::Outputs);

/// `arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static arange_start_out: Function<
    unsafe extern "C" fn(Scalar, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("arange.start_out").effect(Effect::Outputs);
