// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// output_nr(Tensor self) -> int
SCONCE_EXPORT Status sconce_op_output_nr(TensorRef self, Results<int64_t>* results) try {
  put(results, at::_ops::output_nr::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
