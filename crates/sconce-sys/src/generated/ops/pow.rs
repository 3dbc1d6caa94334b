// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `pow.Scalar(Scalar self, Tensor exponent) -> Tensor`
pub static pow_Scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("pow.Scalar");

/// `pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`
pub static pow_Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("pow.Tensor_Scalar");

/// `pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
pub static pow_Tensor_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("pow.Tensor_Tensor");

/// `pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`
pub static pow__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("pow_.Scalar");

/// `pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`
pub static pow__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("pow_.Tensor");

/// `pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static pow_Scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("pow.Scalar_out").effect(Effect::Outputs);

/// `pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static pow_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("pow.Tensor_Scalar_out").effect(Effect::Outputs);

/// `pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static pow_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("pow.Tensor_Tensor_out").effect(Effect::Outputs);
