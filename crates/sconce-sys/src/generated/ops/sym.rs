// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `sym_constrain_range(Scalar size, *, int? min=None, int? max=None) -> ()`
pub static sym_constrain_range: Function<
    unsafe extern "C" fn(Scalar, Maybe<i64>, Maybe<i64>, *mut ()) -> Status,
> = Function::op("sym_constrain_range");

/// `sym_constrain_range_for_size(Scalar size, *, int? min=None, int? max=None) -> ()`
pub static sym_constrain_range_for_size: Function<
    unsafe extern "C" fn(Scalar, Maybe<i64>, Maybe<i64>, *mut ()) -> Status,
> = Function::op("sym_constrain_range_for_size");

/// `sym_is_contiguous(Tensor self, MemoryFormat memory_format=contiguous_format) -> SymBool`
pub static sym_is_contiguous: Function<
    unsafe extern "C" fn(TensorRef, Code, *mut i64) -> Status,
> = Function::op("sym_is_contiguous");

/// `sym_numel(Tensor self) -> SymInt`
pub static sym_numel: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "sym_numel",
);

/// `sym_size.int(Tensor self, int dim) -> SymInt`
pub static sym_size_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut i64) -> Status,
> = Function::op("sym_size.int");

/// `sym_storage_offset(Tensor self) -> SymInt`
pub static sym_storage_offset: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("sym_storage_offset");

/// `sym_stride.int(Tensor self, int dim) -> SymInt`
pub static sym_stride_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut i64) -> Status,
> = Function::op("sym_stride.int");
