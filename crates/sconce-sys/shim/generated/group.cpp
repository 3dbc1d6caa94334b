// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_group_norm(
    TensorRef self, int64_t num_groups, Maybe<TensorRef> weight, Maybe<TensorRef> bias, double eps,
    bool cudnn_enabled, Results<at::Tensor>* results) try {
  put(results, at::_ops::group_norm::call(
      self.get(), num_groups, weight.get(), bias.get(), eps, cudnn_enabled));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

}  // namespace sconce
