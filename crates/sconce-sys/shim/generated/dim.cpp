// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _dim_arange(Tensor like, int dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__dim_arange(
    TensorRef like, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_dim_arange::call(like.get(), dim));
  return ok;
}
SCONCE_CATCH(like)

}  // namespace sconce
