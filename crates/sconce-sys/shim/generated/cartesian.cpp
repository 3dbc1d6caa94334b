// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cartesian_prod(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_cartesian_prod(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::cartesian_prod::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

}  // namespace sconce
