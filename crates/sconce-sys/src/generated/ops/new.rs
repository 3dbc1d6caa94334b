// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static new_empty: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("new_empty");

/// `new_empty.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static new_empty_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("new_empty.out").effect(Effect::Outputs);

/// `new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static new_empty_strided: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("new_empty_strided");

/// `new_empty_strided.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)`
pub static new_empty_strided_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("new_empty_strided.out").effect(Effect::Outputs);

/// `new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static new_full: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("new_full");

/// `new_full.out(Tensor self, SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)`
pub static new_full_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("new_full.out").effect(Effect::Outputs);

/// `new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static new_ones: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("new_ones");

/// `new_ones.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static new_ones_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("new_ones.out").effect(Effect::Outputs);

/// `new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static new_zeros: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("new_zeros");

/// `new_zeros.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static new_zeros_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("new_zeros.out").effect(Effect::Outputs);

/// `_new_zeros_with_same_feature_meta(Tensor self, Tensor other, *, int self_num_batch_dims=0) -> Tensor`
pub static _new_zeros_with_same_feature_meta: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_new_zeros_with_same_feature_meta");

/// `_new_zeros_with_same_feature_meta.out(Tensor self, Tensor other, *, int self_num_batch_dims=0, Tensor(a!) out) -> Tensor(a!)`
pub static _new_zeros_with_same_feature_meta_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_new_zeros_with_same_feature_meta.out").effect(Effect::Outputs);
