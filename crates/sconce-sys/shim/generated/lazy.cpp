// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _lazy_clone(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__lazy_clone(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_lazy_clone::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
