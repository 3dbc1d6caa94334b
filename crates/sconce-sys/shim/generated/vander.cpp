// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// vander(Tensor x, int? N=None, bool increasing=False) -> Tensor
SCONCE_EXPORT Status sconce_op_vander(
    TensorRef self, Maybe<int64_t> n, bool increasing, Results<at::Tensor>* results) try {
  put(results, at::_ops::vander::call(self.get(), n.get(), increasing));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
