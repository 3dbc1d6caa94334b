// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// qscheme(Tensor self) -> QScheme
SCONCE_EXPORT Status sconce_op_qscheme(TensorRef self, Results<at::QScheme>* results) try {
  put(results, at::_ops::qscheme::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
