// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `ne.Scalar(Tensor self, Scalar other) -> Tensor`
pub static ne_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("ne.Scalar");

/// `ne.Tensor(Tensor self, Tensor other) -> Tensor`
pub static ne_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ne.Tensor");

/// `ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static ne__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("ne_.Scalar");

/// `ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static ne__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("ne_.Tensor");

/// `ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static ne_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("ne.Scalar_out").effect(Effect::Outputs);

/// `ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static ne_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ne.Tensor_out").effect(Effect::Outputs);
