// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// stride.int(Tensor self, int dim) -> int
SCONCE_EXPORT Status sconce_op_stride_int(
    TensorRef self, int64_t dim, Results<int64_t>* results) try {
  put(results, at::_ops::stride_int::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
