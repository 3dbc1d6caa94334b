// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static blackman_window: Function<
    unsafe extern "C" fn(
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("blackman_window");

/// `blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static blackman_window_periodic: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("blackman_window.periodic");

/// `blackman_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`
pub static blackman_window_out: Function<
    unsafe extern "C" fn(i64, TensorMut, *mut ()) -> Status,
> = Function::op("blackman_window.out").effect(Effect::Outputs);

/// `blackman_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`
pub static blackman_window_periodic_out: Function<
    unsafe extern "C" fn(i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("blackman_window.periodic_out").effect(Effect::Outputs);
