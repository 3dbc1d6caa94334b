// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor`
pub static segment_reduce: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        bool,
        Maybe<Scalar>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("segment_reduce");

/// `segment_reduce.out(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)`
pub static segment_reduce_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        bool,
        Maybe<Scalar>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("segment_reduce.out").effect(Effect::Outputs);

/// `_segment_reduce_backward(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None) -> Tensor`
pub static _segment_reduce_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<u8>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        Maybe<Scalar>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_segment_reduce_backward");

/// `_segment_reduce_backward.out(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)`
pub static _segment_reduce_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<u8>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        Maybe<Scalar>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_segment_reduce_backward.out").effect(Effect::Outputs);
