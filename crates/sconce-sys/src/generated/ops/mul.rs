// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `mul.Scalar(Tensor self, Scalar other) -> Tensor`
pub static mul_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("mul.Scalar");

/// `mul.Tensor(Tensor self, Tensor other) -> Tensor`
pub static mul_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("mul.Tensor");

/// `mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static mul__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("mul_.Scalar");

/// `mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static mul__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("mul_.Tensor");

/// `mul.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static mul_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("mul.Scalar_out").effect(Effect::Outputs);

/// `mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static mul_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("mul.out").effect(Effect::Outputs);
