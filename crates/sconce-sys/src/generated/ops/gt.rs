// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `gt.Scalar(Tensor self, Scalar other) -> Tensor`
pub static gt_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("gt.Scalar");

/// `gt.Tensor(Tensor self, Tensor other) -> Tensor`
pub static gt_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("gt.Tensor");

/// `gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static gt__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("gt_.Scalar");

/// `gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static gt__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("gt_.Tensor");

/// `gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static gt_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("gt.Scalar_out").effect(Effect::Outputs);

/// `gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static gt_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("gt.Tensor_out").effect(Effect::Outputs);
