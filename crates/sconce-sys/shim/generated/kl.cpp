// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor
SCONCE_EXPORT Status sconce_op_kl_div(
    TensorRef self, TensorRef target, int64_t reduction, bool log_target,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  check::sparse_product(self.get(), target.get());
  put(results, at::_ops::kl_div::call(self.get(), target.get(), reduction, log_target));
  return ok;
}
SCONCE_CATCH(self, target)

}  // namespace sconce
