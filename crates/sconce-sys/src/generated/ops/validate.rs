// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_validate_compressed_sparse_indices(bool is_crow, Tensor compressed_idx, Tensor plain_idx, int cdim, int dim, int nnz) -> ()`
pub static _validate_compressed_sparse_indices: Function<
    unsafe extern "C" fn(bool, TensorRef, TensorRef, i64, i64, i64, *mut ()) -> Status,
> = Function::op("_validate_compressed_sparse_indices");

/// `_validate_sparse_bsc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`
pub static _validate_sparse_bsc_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_bsc_tensor_args");

/// `_validate_sparse_bsr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`
pub static _validate_sparse_bsr_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_bsr_tensor_args");

/// `_validate_sparse_compressed_tensor_args(Tensor compressed_indices, Tensor plain_indices, Tensor values, int[] size, Layout layout, bool? check_pinning=None) -> ()`
pub static _validate_sparse_compressed_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Code,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_compressed_tensor_args");

/// `_validate_sparse_coo_tensor_args(Tensor indices, Tensor values, int[] size, bool? is_coalesced=None, bool? check_pinning=None) -> ()`
pub static _validate_sparse_coo_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<bool>,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_coo_tensor_args");

/// `_validate_sparse_csc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`
pub static _validate_sparse_csc_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_csc_tensor_args");

/// `_validate_sparse_csr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`
pub static _validate_sparse_csr_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_csr_tensor_args");
