// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
pub static clamp: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<Scalar>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("clamp");

/// `clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
pub static clamp_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("clamp.Tensor");

/// `clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`
pub static clamp_: Function<
    unsafe extern "C" fn(TensorMut, Maybe<Scalar>, Maybe<Scalar>, *mut ()) -> Status,
> = Function::op("clamp_");

/// `clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`
pub static clamp__Tensor: Function<
    unsafe extern "C" fn(
        TensorMut,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("clamp_.Tensor");

/// `clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("clamp.Tensor_out").effect(Effect::Outputs);

/// `clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<Scalar>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("clamp.out").effect(Effect::Outputs);

/// `clamp_max(Tensor self, Scalar max) -> Tensor`
pub static clamp_max: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("clamp_max");

/// `clamp_max.Tensor(Tensor self, Tensor max) -> Tensor`
pub static clamp_max_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("clamp_max.Tensor");

/// `clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)`
pub static clamp_max_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("clamp_max_");

/// `clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)`
pub static clamp_max__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("clamp_max_.Tensor");

/// `clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_max_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("clamp_max.Tensor_out").effect(Effect::Outputs);

/// `clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_max_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("clamp_max.out").effect(Effect::Outputs);

/// `clamp_min(Tensor self, Scalar min) -> Tensor`
pub static clamp_min: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("clamp_min");

/// `clamp_min.Tensor(Tensor self, Tensor min) -> Tensor`
pub static clamp_min_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("clamp_min.Tensor");

/// `clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)`
pub static clamp_min_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("clamp_min_");

/// `clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)`
pub static clamp_min__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("clamp_min_.Tensor");

/// `clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_min_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("clamp_min.Tensor_out").effect(Effect::Outputs);

/// `clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_min_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("clamp_min.out").effect(Effect::Outputs);
