// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `ge.Scalar(Tensor self, Scalar other) -> Tensor`
pub static ge_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("ge.Scalar");

/// `ge.Tensor(Tensor self, Tensor other) -> Tensor`
pub static ge_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ge.Tensor");

/// `ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static ge__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("ge_.Scalar");

/// `ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static ge__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("ge_.Tensor");

/// `ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static ge_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("ge.Scalar_out").effect(Effect::Outputs);

/// `ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static ge_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ge.Tensor_out").effect(Effect::Outputs);
