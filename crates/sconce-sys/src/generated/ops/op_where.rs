// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `where(Tensor condition) -> Tensor[]`
pub static r#where: Function<
    unsafe extern "C" fn(TensorRef, *mut HandleList) -> Status,
> = Function::op("where");

/// `where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor`
pub static where_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("where.Scalar");

/// `where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor`
pub static where_ScalarOther: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("where.ScalarOther");

/// `where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor`
pub static where_ScalarSelf: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("where.ScalarSelf");

/// `where.self(Tensor condition, Tensor self, Tensor other) -> Tensor`
pub static where_self: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("where.self");

/// `where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static where_self_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("where.self_out").effect(Effect::Outputs);
