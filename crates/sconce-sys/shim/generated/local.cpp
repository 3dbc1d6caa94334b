// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _local_scalar_dense(Tensor self) -> Scalar
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__local_scalar_dense(
    TensorRef input, Results<at::Scalar>* results) try {
  put(results, at::_ops::_local_scalar_dense::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
