// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
SCONCE_EXPORT Status sconce_op_bilinear(
    TensorRef self, TensorRef input2, TensorRef weight, Maybe<TensorRef> bias,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::bilinear::call(self.get(), input2.get(), weight.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(self, input2, weight, bias)

}  // namespace sconce
