// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static zeros: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("zeros");

/// `zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static zeros_out: Function<
    unsafe extern "C" fn(Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("zeros.out").effect(Effect::Outputs);

/// `zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static zeros_like: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("zeros_like");

/// `zeros_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static zeros_like_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("zeros_like.out").effect(Effect::Outputs);
