// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _rowwise_prune(Tensor weight, Tensor mask, ScalarType compressed_indices_dtype) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__rowwise_prune(
    TensorRef weight, TensorRef mask, DType compressed_indices_dtype,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_rowwise_prune::call(
      weight.get(), mask.get(), compressed_indices_dtype.get()));
  return ok;
}
SCONCE_CATCH(weight, mask)

}  // namespace sconce
