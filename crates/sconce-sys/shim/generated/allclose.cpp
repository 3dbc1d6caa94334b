// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_allclose(
    TensorRef self, TensorRef other, double rtol, double atol, bool equal_nan,
    Results<bool>* results) try {
  put(results, at::_ops::allclose::call(self.get(), other.get(), rtol, atol, equal_nan));
  return ok;
}
SCONCE_CATCH(self, other)

}  // namespace sconce
