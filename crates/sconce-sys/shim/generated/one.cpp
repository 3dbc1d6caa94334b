// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// one_hot(Tensor self, int num_classes=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_one_hot(
    TensorRef self, int64_t num_classes, Results<at::Tensor>* results) try {
  put(results, at::_ops::one_hot::call(self.get(), num_classes));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
