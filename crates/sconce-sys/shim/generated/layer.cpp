// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_layer_norm(
    TensorRef self, Ints normalized_shape, Maybe<TensorRef> weight, Maybe<TensorRef> bias,
    double eps, bool cudnn_enable, Results<at::Tensor>* results) try {
  put(results, at::_ops::layer_norm::call(
      self.get(), symbolic(normalized_shape), weight.get(), bias.get(), eps, cudnn_enable));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

}  // namespace sconce
