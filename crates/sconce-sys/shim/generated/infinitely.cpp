// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_infinitely_differentiable_gelu_backward(
    TensorRef grad, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::infinitely_differentiable_gelu_backward::call(grad.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad, input)

}  // namespace sconce
