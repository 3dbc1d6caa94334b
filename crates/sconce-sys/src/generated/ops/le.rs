// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `le.Scalar(Tensor self, Scalar other) -> Tensor`
pub static le_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("le.Scalar");

/// `le.Tensor(Tensor self, Tensor other) -> Tensor`
pub static le_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("le.Tensor");

/// `le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static le__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("le_.Scalar");

/// `le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static le__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("le_.Tensor");

/// `le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static le_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("le.Scalar_out").effect(Effect::Outputs);

/// `le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static le_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("le.Tensor_out").effect(Effect::Outputs);
