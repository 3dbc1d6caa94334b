// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// dropout(Tensor input, float p, bool train) -> Tensor
SCONCE_EXPORT Status sconce_op_dropout(
    TensorRef self, double p, bool train, Results<at::Tensor>* results) try {
  guard::cleared guard_0{self};
  put(results, at::_ops::dropout::call(self.get(), p, train));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_dropout_(TensorMut self, double p, bool train, Results<>*) try {
  Written written_self{"dropout_", self};
  guard::cleared guard_0{self};
  at::_ops::dropout_::call(self.get(), p, train);
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
