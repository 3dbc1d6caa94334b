// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `copysign.Scalar(Tensor self, Scalar other) -> Tensor`
pub static copysign_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("copysign.Scalar");

/// `copysign.Tensor(Tensor self, Tensor other) -> Tensor`
pub static copysign_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("copysign.Tensor");

/// `copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static copysign__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("copysign_.Scalar");

/// `copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static copysign__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("copysign_.Tensor");

/// `copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static copysign_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("copysign.Scalar_out").effect(Effect::Outputs);

/// `copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static copysign_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("copysign.out").effect(Effect::Outputs);
