// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// dense_dim(Tensor self) -> int
SCONCE_EXPORT Status sconce_op_dense_dim(TensorRef self, Results<int64_t>* results) try {
  put(results, at::_ops::dense_dim::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
