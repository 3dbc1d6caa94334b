// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _spsolve(Tensor A, Tensor B, *, bool left=True) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__spsolve(
    TensorRef a, TensorRef b, bool left, Results<at::Tensor>* results) try {
  put(results, at::_ops::_spsolve::call(a.get(), b.get(), left));
  return ok;
}
SCONCE_CATCH(a, b)

}  // namespace sconce
