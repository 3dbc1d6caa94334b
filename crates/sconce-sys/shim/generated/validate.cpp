// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _validate_compressed_sparse_indices(bool is_crow, Tensor compressed_idx, Tensor plain_idx, int cdim, int dim, int nnz) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__validate_compressed_sparse_indices(
    bool is_crow, TensorRef compressed_idx, TensorRef plain_idx, int64_t cdim, int64_t dim,
    int64_t nnz, Results<>*) try {
  at::_ops::_validate_compressed_sparse_indices::call(
      is_crow, compressed_idx.get(), plain_idx.get(), cdim, dim, nnz);
  return ok;
}
SCONCE_CATCH(compressed_idx, plain_idx)

// _validate_sparse_bsc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__validate_sparse_bsc_tensor_args(
    TensorRef ccol_indices, TensorRef row_indices, TensorRef values, Ints size,
    Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_bsc_tensor_args::call(
      ccol_indices.get(), row_indices.get(), values.get(), size.get(), check_pinning.get());
  return ok;
}
SCONCE_CATCH(ccol_indices, row_indices, values)

// _validate_sparse_bsr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__validate_sparse_bsr_tensor_args(
    TensorRef crow_indices, TensorRef col_indices, TensorRef values, Ints size,
    Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_bsr_tensor_args::call(
      crow_indices.get(), col_indices.get(), values.get(), size.get(), check_pinning.get());
  return ok;
}
SCONCE_CATCH(crow_indices, col_indices, values)

// _validate_sparse_compressed_tensor_args(Tensor compressed_indices, Tensor plain_indices, Tensor values, int[] size, Layout layout, bool? check_pinning=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__validate_sparse_compressed_tensor_args(
    TensorRef compressed_indices, TensorRef plain_indices, TensorRef values, Ints size,
    Layout layout, Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_compressed_tensor_args::call(
      compressed_indices.get(), plain_indices.get(), values.get(), size.get(), layout.get(),
      check_pinning.get());
  return ok;
}
SCONCE_CATCH(compressed_indices, plain_indices, values)

// _validate_sparse_coo_tensor_args(Tensor indices, Tensor values, int[] size, bool? is_coalesced=None, bool? check_pinning=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__validate_sparse_coo_tensor_args(
    TensorRef indices, TensorRef values, Ints size, Maybe<bool> is_coalesced,
    Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_coo_tensor_args::call(
      indices.get(), values.get(), size.get(), is_coalesced.get(), check_pinning.get());
  return ok;
}
SCONCE_CATCH(indices, values)

// _validate_sparse_csc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__validate_sparse_csc_tensor_args(
    TensorRef ccol_indices, TensorRef row_indices, TensorRef values, Ints size,
    Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_csc_tensor_args::call(
      ccol_indices.get(), row_indices.get(), values.get(), size.get(), check_pinning.get());
  return ok;
}
SCONCE_CATCH(ccol_indices, row_indices, values)

// _validate_sparse_csr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__validate_sparse_csr_tensor_args(
    TensorRef crow_indices, TensorRef col_indices, TensorRef values, Ints size,
    Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_csr_tensor_args::call(
      crow_indices.get(), col_indices.get(), values.get(), size.get(), check_pinning.get());
  return ok;
}
SCONCE_CATCH(crow_indices, col_indices, values)

}  // namespace sconce
