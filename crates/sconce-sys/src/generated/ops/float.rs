// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `float_power.Scalar(Scalar self, Tensor exponent) -> Tensor`
pub static float_power_Scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("float_power.Scalar");

/// `float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`
pub static float_power_Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("float_power.Tensor_Scalar");

/// `float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
pub static float_power_Tensor_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("float_power.Tensor_Tensor");

/// `float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`
pub static float_power__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("float_power_.Scalar");

/// `float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`
pub static float_power__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("float_power_.Tensor");

/// `float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static float_power_Scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("float_power.Scalar_out").effect(Effect::Outputs);

/// `float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static float_power_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("float_power.Tensor_Scalar_out").effect(Effect::Outputs);

/// `float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static float_power_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("float_power.Tensor_Tensor_out").effect(Effect::Outputs);
