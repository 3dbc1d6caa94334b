// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static hamming_window: Function<
    unsafe extern "C" fn(
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("hamming_window");

/// `hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static hamming_window_periodic: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("hamming_window.periodic");

/// `hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static hamming_window_periodic_alpha: Function<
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
> = Function::op("hamming_window.periodic_alpha");

/// `hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static hamming_window_periodic_alpha_beta: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        f64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("hamming_window.periodic_alpha_beta");

/// `hamming_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`
pub static hamming_window_out: Function<
    unsafe extern "C" fn(i64, TensorMut, *mut ()) -> Status,
> = Function::op("hamming_window.out").effect(Effect::Outputs);

/// `hamming_window.periodic_alpha_beta_out(int window_length, bool periodic, float alpha, float beta, *, Tensor(a!) out) -> Tensor(a!)`
pub static hamming_window_periodic_alpha_beta_out: Function<
    unsafe extern "C" fn(i64, bool, f64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("hamming_window.periodic_alpha_beta_out").effect(Effect::Outputs);

/// `hamming_window.periodic_alpha_out(int window_length, bool periodic, float alpha, *, Tensor(a!) out) -> Tensor(a!)`
pub static hamming_window_periodic_alpha_out: Function<
    unsafe extern "C" fn(i64, bool, f64, TensorMut, *mut ()) -> Status,
> = Function::op("hamming_window.periodic_alpha_out").effect(Effect::Outputs);

/// `hamming_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`
pub static hamming_window_periodic_out: Function<
    unsafe extern "C" fn(i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("hamming_window.periodic_out").effect(Effect::Outputs);
