// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_vsplit_array(
    TensorRef self, Ints indices, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::vsplit_array::call(self.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(self)

// vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_vsplit_int(
    TensorRef self, int64_t sections, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::vsplit_int::call(self.get(), sections));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
