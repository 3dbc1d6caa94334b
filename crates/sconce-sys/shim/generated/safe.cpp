// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _safe_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__safe_softmax(
    TensorRef input, int64_t dim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_safe_softmax::call(input.get(), dim, dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
