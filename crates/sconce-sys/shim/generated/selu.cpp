// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// selu(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_selu(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::selu::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// selu_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_selu_(TensorMut self, Results<>*) try {
  Written written_self{"selu_", self};
  at::_ops::selu_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
