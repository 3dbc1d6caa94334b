// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _shape_as_tensor(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__shape_as_tensor(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_shape_as_tensor::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
