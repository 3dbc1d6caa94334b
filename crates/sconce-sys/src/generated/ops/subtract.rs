// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
pub static subtract_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("subtract.Scalar");

/// `subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
pub static subtract_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("subtract.Tensor");

/// `subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
pub static subtract__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("subtract_.Scalar");

/// `subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
pub static subtract__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("subtract_.Tensor");

/// `subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static subtract_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("subtract.out").effect(Effect::Outputs);
