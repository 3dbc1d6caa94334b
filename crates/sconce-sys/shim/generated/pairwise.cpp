// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_pairwise_distance(
    TensorRef self, TensorRef x2, double p, double eps, bool keepdim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::pairwise_distance::call(self.get(), x2.get(), p, eps, keepdim));
  return ok;
}
SCONCE_CATCH(self, x2)

}  // namespace sconce
