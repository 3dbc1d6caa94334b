// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// equal(Tensor self, Tensor other) -> bool
SCONCE_EXPORT Status sconce_op_equal(TensorRef self, TensorRef other, Results<bool>* results) try {
  put(results, at::_ops::equal::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

}  // namespace sconce
