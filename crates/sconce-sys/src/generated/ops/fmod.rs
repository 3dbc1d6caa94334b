// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `fmod.Scalar(Tensor self, Scalar other) -> Tensor`
pub static fmod_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("fmod.Scalar");

/// `fmod.Tensor(Tensor self, Tensor other) -> Tensor`
pub static fmod_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fmod.Tensor");

/// `fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static fmod__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("fmod_.Scalar");

/// `fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static fmod__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("fmod_.Tensor");

/// `fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static fmod_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("fmod.Scalar_out").effect(Effect::Outputs);

/// `fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static fmod_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("fmod.Tensor_out").effect(Effect::Outputs);
