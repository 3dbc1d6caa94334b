// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_requires_grad_(TensorMut self, bool requires_grad, Results<>*) try {
  Written written_self{"requires_grad_", self};
  at::_ops::requires_grad_::call(self.get(), requires_grad);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
