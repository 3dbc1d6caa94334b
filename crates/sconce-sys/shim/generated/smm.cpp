// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// smm(Tensor self, Tensor mat2) -> Tensor
SCONCE_EXPORT Status sconce_op_smm(
    TensorRef self, TensorRef mat2, Results<at::Tensor>* results) try {
  put(results, at::_ops::smm::call(self.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

}  // namespace sconce
