// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
SCONCE_EXPORT Status sconce_op_cov(
    TensorRef self, int64_t correction, Maybe<TensorRef> fweights, Maybe<TensorRef> aweights,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::cov::call(self.get(), correction, fweights.get(), aweights.get()));
  return ok;
}
SCONCE_CATCH(self, fweights, aweights)

}  // namespace sconce
