// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `eq.Scalar(Tensor self, Scalar other) -> Tensor`
pub static eq_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("eq.Scalar");

/// `eq.Tensor(Tensor self, Tensor other) -> Tensor`
pub static eq_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("eq.Tensor");

/// `eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static eq__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("eq_.Scalar");

/// `eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static eq__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("eq_.Tensor");

/// `eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static eq_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("eq.Scalar_out").effect(Effect::Outputs);

/// `eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static eq_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("eq.Tensor_out").effect(Effect::Outputs);
