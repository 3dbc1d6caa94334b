// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// broadcast_tensors(Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op_broadcast_tensors(
    Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::broadcast_tensors::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_broadcast_to(
    TensorRef self, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::broadcast_to::call(self.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
