// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// relu6(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_relu6(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::relu6::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// relu6_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_relu6_(TensorMut self, Results<>*) try {
  Written written_self{"relu6_", self};
  at::_ops::relu6_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
