// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
pub static sub_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("sub.Scalar");

/// `sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
pub static sub_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("sub.Tensor");

/// `sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
pub static sub__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("sub_.Scalar");

/// `sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
pub static sub__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("sub_.Tensor");

/// `sub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static sub_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("sub.Scalar_out").effect(Effect::Outputs);

/// `sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static sub_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("sub.out").effect(Effect::Outputs);
