// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// adjoint(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_adjoint(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::adjoint::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
