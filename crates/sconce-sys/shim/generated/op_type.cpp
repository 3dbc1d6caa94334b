// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// type_as(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_type_as(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  guard::transferred guard_0{self, other};
  put(results, at::_ops::type_as::call(self.get(), other.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, other)

}  // namespace sconce
