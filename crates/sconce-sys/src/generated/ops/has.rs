// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_has_compatible_shallow_copy_type(Tensor self, Tensor from) -> bool`
pub static _has_compatible_shallow_copy_type: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut i64) -> Status,
> = Function::op("_has_compatible_shallow_copy_type");

/// `_has_same_storage_numel(Tensor self, Tensor other) -> bool`
pub static _has_same_storage_numel: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut i64) -> Status,
> = Function::op("_has_same_storage_numel");
