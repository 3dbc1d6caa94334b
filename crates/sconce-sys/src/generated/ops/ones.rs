// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static ones: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("ones");

/// `ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static ones_out: Function<
    unsafe extern "C" fn(Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("ones.out").effect(Effect::Outputs);

/// `ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static ones_like: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("ones_like");

/// `ones_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static ones_like_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("ones_like.out").effect(Effect::Outputs);
