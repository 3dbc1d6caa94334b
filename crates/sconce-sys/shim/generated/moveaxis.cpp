// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_moveaxis_int(
    TensorRef self, int64_t source, int64_t destination, Results<at::Tensor>* results) try {
  put(results, at::_ops::moveaxis_int::call(self.get(), source, destination));
  return ok;
}
SCONCE_CATCH(self)

// moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_moveaxis_intlist(
    TensorRef self, Ints source, Ints destination, Results<at::Tensor>* results) try {
  put(results, at::_ops::moveaxis_intlist::call(self.get(), source.get(), destination.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
