// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// isfinite(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_isfinite(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::isfinite::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
