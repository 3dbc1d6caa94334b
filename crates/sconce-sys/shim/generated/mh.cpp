// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mH(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_mH(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::mH::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
