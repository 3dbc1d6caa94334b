// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_margin_ranking_loss(
    TensorRef self, TensorRef input2, TensorRef target, double margin, int64_t reduction,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), input2.get(), target.get());
  check::sparse_product(self.get(), target.get());
  put(results, at::_ops::margin_ranking_loss::call(
      self.get(), input2.get(), target.get(), margin, reduction));
  return ok;
}
SCONCE_CATCH(self, input2, target)

}  // namespace sconce
