// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// ravel(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_ravel(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::ravel::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
