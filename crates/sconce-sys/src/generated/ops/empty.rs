// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static empty_memory_format: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("empty.memory_format");

/// `empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static empty_out: Function<
    unsafe extern "C" fn(Slice<i64>, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("empty.out").effect(Effect::Outputs);

/// `_empty_affine_quantized(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format) -> Tensor`
pub static _empty_affine_quantized: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        f64,
        i64,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_empty_affine_quantized");

/// `_empty_affine_quantized.out(SymInt[] size, *, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)`
pub static _empty_affine_quantized_out: Function<
    unsafe extern "C" fn(Slice<i64>, f64, i64, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("_empty_affine_quantized.out").effect(Effect::Outputs);

/// `empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static empty_like: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("empty_like");

/// `empty_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static empty_like_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("empty_like.out").effect(Effect::Outputs);

/// `_empty_per_channel_affine_quantized(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=contiguous_format) -> Tensor`
pub static _empty_per_channel_affine_quantized: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        TensorRef,
        TensorRef,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_empty_per_channel_affine_quantized");

/// `_empty_per_channel_affine_quantized.out(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)`
pub static _empty_per_channel_affine_quantized_out: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        TensorRef,
        TensorRef,
        i64,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_empty_per_channel_affine_quantized.out").effect(Effect::Outputs);

/// `empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static empty_permuted: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("empty_permuted");

/// `empty_permuted.out(SymInt[] size, int[] physical_layout, *, Tensor(a!) out) -> Tensor(a!)`
pub static empty_permuted_out: Function<
    unsafe extern "C" fn(Slice<i64>, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("empty_permuted.out").effect(Effect::Outputs);

/// `empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static empty_quantized: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("empty_quantized");

/// `empty_quantized.out(int[] size, Tensor qtensor, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static empty_quantized_out: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        TensorRef,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("empty_quantized.out").effect(Effect::Outputs);

/// `empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static empty_strided: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("empty_strided");

/// `empty_strided.out(SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)`
pub static empty_strided_out: Function<
    unsafe extern "C" fn(Slice<i64>, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("empty_strided.out").effect(Effect::Outputs);
