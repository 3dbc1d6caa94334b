// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `repeat(Tensor self, SymInt[] repeats) -> Tensor`
pub static repeat: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("repeat");

/// `repeat.out(Tensor self, SymInt[] repeats, *, Tensor(a!) out) -> Tensor(a!)`
pub static repeat_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("repeat.out").effect(Effect::Outputs);

/// `repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor`
pub static repeat_interleave_Tensor: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("repeat_interleave.Tensor");

/// `repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`
pub static repeat_interleave_self_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("repeat_interleave.self_Tensor");

/// `repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`
pub static repeat_interleave_self_int: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("repeat_interleave.self_int");

/// `repeat_interleave.Tensor_out(Tensor repeats, *, SymInt? output_size=None, Tensor(a!) out) -> Tensor(a!)`
pub static repeat_interleave_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("repeat_interleave.Tensor_out").effect(Effect::Outputs);
