// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// retains_grad(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_retains_grad(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::retains_grad::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
