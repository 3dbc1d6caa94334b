// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static kaiser_window: Function<
    unsafe extern "C" fn(
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("kaiser_window");

/// `kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static kaiser_window_beta: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("kaiser_window.beta");

/// `kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static kaiser_window_periodic: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("kaiser_window.periodic");

/// `kaiser_window.beta_out(int window_length, bool periodic, float beta, *, Tensor(a!) out) -> Tensor(a!)`
pub static kaiser_window_beta_out: Function<
    unsafe extern "C" fn(i64, bool, f64, TensorMut, *mut ()) -> Status,
> = Function::op("kaiser_window.beta_out").effect(Effect::Outputs);

/// `kaiser_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`
pub static kaiser_window_out: Function<
    unsafe extern "C" fn(i64, TensorMut, *mut ()) -> Status,
> = Function::op("kaiser_window.out").effect(Effect::Outputs);

/// `kaiser_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`
pub static kaiser_window_periodic_out: Function<
    unsafe extern "C" fn(i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("kaiser_window.periodic_out").effect(Effect::Outputs);
