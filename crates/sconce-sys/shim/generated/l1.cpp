// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_l1_loss(
    TensorRef self, TensorRef target, int64_t reduction, Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::l1_loss::call(self.get(), target.get(), reduction));
  return ok;
}
SCONCE_CATCH(self, target)

}  // namespace sconce
