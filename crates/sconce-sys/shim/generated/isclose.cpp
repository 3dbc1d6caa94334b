// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_isclose(
    TensorRef self, TensorRef other, double rtol, double atol, bool equal_nan,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::isclose::call(self.get(), other.get(), rtol, atol, equal_nan));
  return ok;
}
SCONCE_CATCH(self, other)

}  // namespace sconce
