// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _dimI(Tensor self) -> int
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__dimI(TensorRef input, Results<int64_t>* results) try {
  put(results, at::_ops::_dimI::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
