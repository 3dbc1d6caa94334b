// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
SCONCE_EXPORT Status sconce_op_rms_norm(
    TensorRef self, Ints normalized_shape, Maybe<TensorRef> weight, Maybe<double> eps,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::rms_norm::call(
      self.get(), symbolic(normalized_shape), weight.get(), eps.get()));
  return ok;
}
SCONCE_CATCH(self, weight)

}  // namespace sconce
