// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
pub static searchsorted_Scalar: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        bool,
        bool,
        Maybe<Slice<u8>>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("searchsorted.Scalar");

/// `searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
pub static searchsorted_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        Maybe<Slice<u8>>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("searchsorted.Tensor");

/// `searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`
pub static searchsorted_Scalar_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        bool,
        bool,
        Maybe<Slice<u8>>,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("searchsorted.Scalar_out").effect(Effect::Outputs);

/// `searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`
pub static searchsorted_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        Maybe<Slice<u8>>,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("searchsorted.Tensor_out").effect(Effect::Outputs);
