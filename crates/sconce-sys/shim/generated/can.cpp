// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// can_cast(ScalarType from_, ScalarType to) -> bool
SCONCE_EXPORT Status sconce_op_can_cast(DType from, DType to, Results<bool>* results) try {
  put(results, at::_ops::can_cast::call(from.get(), to.get()));
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
