// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// numpy_T(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_numpy_T(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::numpy_T::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
