// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]`
pub static tensor_split_indices: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("tensor_split.indices");

/// `tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]`
pub static tensor_split_sections: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("tensor_split.sections");

/// `tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]`
pub static tensor_split_tensor_indices_or_sections: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("tensor_split.tensor_indices_or_sections");
