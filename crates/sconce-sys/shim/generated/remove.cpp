// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _remove_batch_dim(Tensor self, int level, SymInt batch_size, int out_dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__remove_batch_dim(
    TensorRef input, int64_t level, int64_t batch_size, int64_t out_dim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_remove_batch_dim::call(input.get(), level, batch_size, out_dim));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
