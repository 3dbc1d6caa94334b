// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
pub static clip: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<Scalar>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("clip");

/// `clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
pub static clip_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("clip.Tensor");

/// `clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`
pub static clip_: Function<
    unsafe extern "C" fn(TensorMut, Maybe<Scalar>, Maybe<Scalar>, *mut ()) -> Status,
> = Function::op("clip_");

/// `clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`
pub static clip__Tensor: Function<
    unsafe extern "C" fn(
        TensorMut,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("clip_.Tensor");

/// `clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static clip_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("clip.Tensor_out").effect(Effect::Outputs);

/// `clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static clip_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<Scalar>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("clip.out").effect(Effect::Outputs);
