// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

#if SCONCE_SINCE(2, 12)
// get_device(Tensor self) -> int
SCONCE_EXPORT Status sconce_op_get_device(TensorRef self, Results<int64_t>* results) try {
  put(results, at::_ops::get_device::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)
#endif

}  // namespace sconce
