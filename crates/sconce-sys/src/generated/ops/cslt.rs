// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_cslt_compress(Tensor input) -> Tensor`
pub static _cslt_compress: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_cslt_compress");

/// `_cslt_sparse_mm(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False, int alg_id=0, int split_k=1, int split_k_mode=-1) -> Tensor`
pub static _cslt_sparse_mm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        bool,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_cslt_sparse_mm");

/// `_cslt_sparse_mm_search(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False) -> int`
pub static _cslt_sparse_mm_search: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        bool,
        *mut i64,
    ) -> Status,
> = Function::op("_cslt_sparse_mm_search");
