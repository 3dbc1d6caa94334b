// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// resolve_conj(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_resolve_conj(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::resolve_conj::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// resolve_neg(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_resolve_neg(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::resolve_neg::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
