// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
pub static rsub_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("rsub.Scalar");

/// `rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
pub static rsub_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("rsub.Tensor");

/// `rsub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static rsub_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("rsub.Scalar_out").effect(Effect::Outputs);

/// `rsub.Tensor_out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static rsub_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("rsub.Tensor_out").effect(Effect::Outputs);
