// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// corrcoef(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_corrcoef(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::corrcoef::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
