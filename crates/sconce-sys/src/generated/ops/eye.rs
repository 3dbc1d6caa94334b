// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static eye: Function<
    unsafe extern "C" fn(
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("eye");

/// `eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static eye_m: Function<
    unsafe extern "C" fn(
        i64,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("eye.m");

/// `eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)`
pub static eye_m_out: Function<
    unsafe extern "C" fn(i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("eye.m_out").effect(Effect::Outputs);

/// `eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)`
pub static eye_out: Function<unsafe extern "C" fn(i64, TensorMut, *mut ()) -> Status> = Function::op(
        "eye.out",
    )
    .effect(Effect::Outputs);
