// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// promote_types(ScalarType type1, ScalarType type2) -> ScalarType
SCONCE_EXPORT Status sconce_op_promote_types(
    DType type1, DType type2, Results<at::ScalarType>* results) try {
  put(results, at::_ops::promote_types::call(type1.get(), type2.get()));
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
