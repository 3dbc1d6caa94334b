// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// item(Tensor self) -> Scalar
SCONCE_EXPORT Status sconce_op_item(TensorRef self, Results<at::Scalar>* results) try {
  put(results, at::_ops::item::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
