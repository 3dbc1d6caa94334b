// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_flatten_using_ints(
    TensorRef self, int64_t start_dim, int64_t end_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::flatten_using_ints::call(self.get(), start_dim, end_dim));
  return ok;
}
SCONCE_CATCH(self)

// flatten_dense_tensors(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_flatten_dense_tensors(
    Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::flatten_dense_tensors::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

}  // namespace sconce
