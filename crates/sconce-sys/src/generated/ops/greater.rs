// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `greater.Scalar(Tensor self, Scalar other) -> Tensor`
pub static greater_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("greater.Scalar");

/// `greater.Tensor(Tensor self, Tensor other) -> Tensor`
pub static greater_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("greater.Tensor");

/// `greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static greater__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("greater_.Scalar");

/// `greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static greater__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("greater_.Tensor");

/// `greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static greater_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("greater.Scalar_out").effect(Effect::Outputs);

/// `greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static greater_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("greater.Tensor_out").effect(Effect::Outputs);

/// `greater_equal.Scalar(Tensor self, Scalar other) -> Tensor`
pub static greater_equal_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("greater_equal.Scalar");

/// `greater_equal.Tensor(Tensor self, Tensor other) -> Tensor`
pub static greater_equal_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("greater_equal.Tensor");

/// `greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static greater_equal__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("greater_equal_.Scalar");

/// `greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static greater_equal__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("greater_equal_.Tensor");

/// `greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static greater_equal_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("greater_equal.Scalar_out").effect(Effect::Outputs);

/// `greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static greater_equal_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("greater_equal.Tensor_out").effect(Effect::Outputs);
