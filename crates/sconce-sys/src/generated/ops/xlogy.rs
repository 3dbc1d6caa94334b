// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor`
pub static xlogy_Scalar_Other: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("xlogy.Scalar_Other");

/// `xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor`
pub static xlogy_Scalar_Self: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("xlogy.Scalar_Self");

/// `xlogy.Tensor(Tensor self, Tensor other) -> Tensor`
pub static xlogy_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("xlogy.Tensor");

/// `xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static xlogy__Scalar_Other: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("xlogy_.Scalar_Other");

/// `xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static xlogy__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("xlogy_.Tensor");

/// `xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static xlogy_OutScalar_Other: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("xlogy.OutScalar_Other").effect(Effect::Outputs);

/// `xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static xlogy_OutScalar_Self: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("xlogy.OutScalar_Self").effect(Effect::Outputs);

/// `xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static xlogy_OutTensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("xlogy.OutTensor").effect(Effect::Outputs);
