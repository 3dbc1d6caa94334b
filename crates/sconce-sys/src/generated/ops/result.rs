// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType`
pub static result_type_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut Code) -> Status,
> = Function::op("result_type.Scalar");

/// `result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType`
pub static result_type_Scalar_Scalar: Function<
    unsafe extern "C" fn(Scalar, Scalar, *mut Code) -> Status,
> = Function::op("result_type.Scalar_Scalar");

/// `result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType`
pub static result_type_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut Code) -> Status,
> = Function::op("result_type.Scalar_Tensor");

/// `result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType`
pub static result_type_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut Code) -> Status,
> = Function::op("result_type.Tensor");
