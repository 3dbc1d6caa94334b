// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// size.int(Tensor self, int dim) -> int
SCONCE_EXPORT Status sconce_op_size_int(
    TensorRef self, int64_t dim, Results<int64_t>* results) try {
  put(results, at::_ops::size_int::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
