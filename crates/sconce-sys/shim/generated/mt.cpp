// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mT(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_mT(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::mT::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
