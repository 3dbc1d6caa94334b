// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// diagflat(Tensor self, int offset=0) -> Tensor
SCONCE_EXPORT Status sconce_op_diagflat(
    TensorRef self, int64_t offset, Results<at::Tensor>* results) try {
  put(results, at::_ops::diagflat::call(self.get(), offset));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
