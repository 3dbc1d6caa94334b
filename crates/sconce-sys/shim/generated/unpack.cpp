// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _unpack_dual(Tensor(a) dual, int level) -> (Tensor(a) primal, Tensor tangent)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__unpack_dual(
    TensorRef dual, int64_t level, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_unpack_dual::call(dual.get(), level));
  return ok;
}
SCONCE_CATCH(dual)

}  // namespace sconce
