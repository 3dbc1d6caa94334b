// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `true_divide.Scalar(Tensor self, Scalar other) -> Tensor`
pub static true_divide_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("true_divide.Scalar");

/// `true_divide.Tensor(Tensor self, Tensor other) -> Tensor`
pub static true_divide_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("true_divide.Tensor");

/// `true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static true_divide__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("true_divide_.Scalar");

/// `true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static true_divide__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("true_divide_.Tensor");

/// `true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static true_divide_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("true_divide.out").effect(Effect::Outputs);
