// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `multiply.Scalar(Tensor self, Scalar other) -> Tensor`
pub static multiply_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("multiply.Scalar");

/// `multiply.Tensor(Tensor self, Tensor other) -> Tensor`
pub static multiply_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("multiply.Tensor");

/// `multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static multiply__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("multiply_.Scalar");

/// `multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static multiply__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("multiply_.Tensor");

/// `multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static multiply_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("multiply.out").effect(Effect::Outputs);
