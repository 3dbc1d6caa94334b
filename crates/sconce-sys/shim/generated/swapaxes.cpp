// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_swapaxes(
    TensorRef self, int64_t axis0, int64_t axis1, Results<at::Tensor>* results) try {
  put(results, at::_ops::swapaxes::call(self.get(), axis0, axis1));
  return ok;
}
SCONCE_CATCH(self)

// swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_swapaxes_(
    TensorMut self, int64_t axis0, int64_t axis1, Results<>*) try {
  Written written_self{"swapaxes_", self};
  at::_ops::swapaxes_::call(self.get(), axis0, axis1);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
