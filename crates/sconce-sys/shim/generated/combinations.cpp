// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor
SCONCE_EXPORT Status sconce_op_combinations(
    TensorRef self, int64_t r, bool with_replacement, Results<at::Tensor>* results) try {
  put(results, at::_ops::combinations::call(self.get(), r, with_replacement));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
