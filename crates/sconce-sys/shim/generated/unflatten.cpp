// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_unflatten_int(
    TensorRef self, int64_t dim, Ints sizes, Results<at::Tensor>* results) try {
  put(results, at::_ops::unflatten_int::call(self.get(), dim, symbolic(sizes)));
  return ok;
}
SCONCE_CATCH(self)

// unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op_unflatten_dense_tensors(
    TensorRef self, Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unflatten_dense_tensors::call(self.get(), tensors.get()));
  return ok;
}
SCONCE_CATCH(self, tensors)

}  // namespace sconce
