// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static full: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("full");

/// `full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)`
pub static full_out: Function<
    unsafe extern "C" fn(Slice<i64>, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("full.out").effect(Effect::Outputs);

/// `full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static full_like: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("full_like");

/// `full_like.out(Tensor self, Scalar fill_value, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static full_like_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("full_like.out").effect(Effect::Outputs);
