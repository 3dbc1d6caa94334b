// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_cast_Byte(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Byte: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Byte");

/// `_cast_Char(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Char: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Char");

/// `_cast_Double(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Double: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Double");

/// `_cast_Float(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Float: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Float");

/// `_cast_Half(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Half: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Half");

/// `_cast_Int(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Int: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Int");

/// `_cast_Long(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Long: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Long");

/// `_cast_Short(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Short: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Short");
