// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_philox_key_fold_in(Tensor key, int data) -> Tensor`
pub static _philox_key_fold_in: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_philox_key_fold_in").only(&[Span::ALL.since(2, 12)]);

/// `_philox_key_fold_in.Tensor(Tensor key, Tensor data) -> Tensor`
pub static _philox_key_fold_in_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_philox_key_fold_in.Tensor").only(&[Span::ALL.since(2, 14)]);

/// `_philox_key_split(Tensor key, int num_splits) -> Tensor`
pub static _philox_key_split: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_philox_key_split").only(&[Span::ALL.since(2, 12)]);

/// `_philox_normal(Tensor self, Tensor key, float mean=0, float std=1) -> Tensor`
pub static _philox_normal: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, *mut OptionalHandle) -> Status,
> = Function::op("_philox_normal").only(&[Span::ALL.since(2, 12)]);

/// `_philox_normal_(Tensor(a!) self, Tensor key, float mean=0, float std=1) -> Tensor(a!)`
pub static _philox_normal_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, f64, f64, *mut ()) -> Status,
> = Function::op("_philox_normal_").only(&[Span::ALL.since(2, 12)]);

/// `_philox_normal.out(Tensor self, Tensor key, float mean=0, float std=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _philox_normal_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("_philox_normal.out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 12)]);

/// `_philox_randint(Tensor self, Tensor key, int? low=None, int? high=None) -> Tensor`
pub static _philox_randint: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_philox_randint").only(&[Span::ALL.since(2, 15)]);

/// `_philox_randint_(Tensor(a!) self, Tensor key, int? low=None, int? high=None) -> Tensor(a!)`
pub static _philox_randint_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Maybe<i64>, Maybe<i64>, *mut ()) -> Status,
> = Function::op("_philox_randint_").only(&[Span::ALL.since(2, 15)]);

/// `_philox_randint.out(Tensor self, Tensor key, int? low=None, int? high=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _philox_randint_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_philox_randint.out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 15)]);

/// `_philox_uniform(Tensor self, Tensor key, float low=0, float high=1) -> Tensor`
pub static _philox_uniform: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, *mut OptionalHandle) -> Status,
> = Function::op("_philox_uniform").only(&[Span::ALL.since(2, 12)]);

/// `_philox_uniform.Tensor(Tensor self, Tensor key, Tensor low, Tensor high) -> Tensor`
pub static _philox_uniform_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_philox_uniform.Tensor").only(&[Span::ALL.since(2, 16)]);

/// `_philox_uniform_(Tensor(a!) self, Tensor key, float low=0, float high=1) -> Tensor(a!)`
pub static _philox_uniform_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, f64, f64, *mut ()) -> Status,
> = Function::op("_philox_uniform_").only(&[Span::ALL.since(2, 12)]);

/// `_philox_uniform_.Tensor(Tensor(a!) self, Tensor key, Tensor low, Tensor high) -> Tensor(a!)`
pub static _philox_uniform__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("_philox_uniform_.Tensor").only(&[Span::ALL.since(2, 16)]);

/// `_philox_uniform.Tensor_out(Tensor self, Tensor key, Tensor low, Tensor high, *, Tensor(a!) out) -> Tensor(a!)`
pub static _philox_uniform_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_philox_uniform.Tensor_out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 16)]);

/// `_philox_uniform.out(Tensor self, Tensor key, float low=0, float high=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _philox_uniform_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("_philox_uniform.out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 12)]);
