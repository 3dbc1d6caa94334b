// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes, bool keepdim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_value_selecting_reduction_backward(
    TensorRef grad, int64_t dim, TensorRef indices, Ints sizes, bool keepdim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::value_selecting_reduction_backward::call(
      grad.get(), dim, indices.get(), symbolic(sizes), keepdim));
  return ok;
}
SCONCE_CATCH(grad, indices)

}  // namespace sconce
