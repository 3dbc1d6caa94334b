// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _debug_has_internal_overlap(Tensor self) -> int
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__debug_has_internal_overlap(
    TensorRef input, Results<int64_t>* results) try {
  put(results, at::_ops::_debug_has_internal_overlap::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
