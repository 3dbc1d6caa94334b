// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `lt.Scalar(Tensor self, Scalar other) -> Tensor`
pub static lt_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("lt.Scalar");

/// `lt.Tensor(Tensor self, Tensor other) -> Tensor`
pub static lt_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lt.Tensor");

/// `lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static lt__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("lt_.Scalar");

/// `lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static lt__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("lt_.Tensor");

/// `lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static lt_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("lt.Scalar_out").effect(Effect::Outputs);

/// `lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static lt_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lt.Tensor_out").effect(Effect::Outputs);
