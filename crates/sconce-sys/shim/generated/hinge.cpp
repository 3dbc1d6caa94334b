// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_hinge_embedding_loss(
    TensorRef self, TensorRef target, double margin, int64_t reduction,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::hinge_embedding_loss::call(self.get(), target.get(), margin, reduction));
  return ok;
}
SCONCE_CATCH(self, target)

}  // namespace sconce
