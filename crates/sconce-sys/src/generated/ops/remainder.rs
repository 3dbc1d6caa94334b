// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `remainder.Scalar(Tensor self, Scalar other) -> Tensor`
pub static remainder_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("remainder.Scalar");

/// `remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static remainder_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("remainder.Scalar_Tensor");

/// `remainder.Tensor(Tensor self, Tensor other) -> Tensor`
pub static remainder_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("remainder.Tensor");

/// `remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static remainder__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("remainder_.Scalar");

/// `remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static remainder__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("remainder_.Tensor");

/// `remainder.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static remainder_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("remainder.Scalar_Tensor_out").effect(Effect::Outputs);

/// `remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static remainder_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("remainder.Scalar_out").effect(Effect::Outputs);

/// `remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static remainder_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("remainder.Tensor_out").effect(Effect::Outputs);
