// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cummaxmin_backward(
    TensorRef grad, TensorRef input, TensorRef indices, int64_t dim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::cummaxmin_backward::call(grad.get(), input.get(), indices.get(), dim));
  return ok;
}
SCONCE_CATCH(grad, input, indices)

}  // namespace sconce
