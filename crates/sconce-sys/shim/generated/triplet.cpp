// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_triplet_margin_loss(
    TensorRef self, TensorRef positive, TensorRef negative, double margin, double p, double eps,
    bool swap, int64_t reduction, Results<at::Tensor>* results) try {
  check::loss(self.get(), positive.get(), negative.get());
  put(results, at::_ops::triplet_margin_loss::call(
      self.get(), positive.get(), negative.get(), margin, p, eps, swap, reduction));
  return ok;
}
SCONCE_CATCH(self, positive, negative)

}  // namespace sconce
