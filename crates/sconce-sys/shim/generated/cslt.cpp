// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _cslt_compress(Tensor input) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cslt_compress(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cslt_compress::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _cslt_sparse_mm(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False, int alg_id=0, int split_k=1, int split_k_mode=-1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cslt_sparse_mm(
    TensorRef compressed_a, TensorRef dense_b, Maybe<TensorRef> bias, Maybe<TensorRef> alpha,
    Maybe<DType> out_dtype, bool transpose_result, int64_t alg_id, int64_t split_k,
    int64_t split_k_mode, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cslt_sparse_mm::call(
      compressed_a.get(), dense_b.get(), bias.get(), alpha.get(), out_dtype.get(), transpose_result,
      alg_id, split_k, split_k_mode));
  return ok;
}
SCONCE_CATCH(compressed_a, dense_b, bias, alpha)

// _cslt_sparse_mm_search(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False) -> int
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cslt_sparse_mm_search(
    TensorRef compressed_a, TensorRef dense_b, Maybe<TensorRef> bias, Maybe<TensorRef> alpha,
    Maybe<DType> out_dtype, bool transpose_result, Results<int64_t>* results) try {
  put(results, at::_ops::_cslt_sparse_mm_search::call(
      compressed_a.get(), dense_b.get(), bias.get(), alpha.get(), out_dtype.get(),
      transpose_result));
  return ok;
}
SCONCE_CATCH(compressed_a, dense_b, bias, alpha)

}  // namespace sconce
