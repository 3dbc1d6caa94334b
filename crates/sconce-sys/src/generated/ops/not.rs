// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `not_equal.Scalar(Tensor self, Scalar other) -> Tensor`
pub static not_equal_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("not_equal.Scalar");

/// `not_equal.Tensor(Tensor self, Tensor other) -> Tensor`
pub static not_equal_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("not_equal.Tensor");

/// `not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static not_equal__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("not_equal_.Scalar");

/// `not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static not_equal__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("not_equal_.Tensor");

/// `not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static not_equal_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("not_equal.Scalar_out").effect(Effect::Outputs);

/// `not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static not_equal_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("not_equal.Tensor_out").effect(Effect::Outputs);
