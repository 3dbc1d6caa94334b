// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor`
pub static lerp_Scalar: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("lerp.Scalar");

/// `lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor`
pub static lerp_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lerp.Tensor");

/// `lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)`
pub static lerp__Scalar: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("lerp_.Scalar");

/// `lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)`
pub static lerp__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("lerp_.Tensor");

/// `lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)`
pub static lerp_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("lerp.Scalar_out").effect(Effect::Outputs);

/// `lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)`
pub static lerp_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lerp.Tensor_out").effect(Effect::Outputs);
