// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// pinverse(Tensor self, float rcond=1e-15) -> Tensor
SCONCE_EXPORT Status sconce_op_pinverse(
    TensorRef self, double rcond, Results<at::Tensor>* results) try {
  put(results, at::_ops::pinverse::call(self.get(), rcond));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
