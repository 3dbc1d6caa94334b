// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// relu(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_relu(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::relu::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// relu_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_relu_(TensorMut self, Results<>*) try {
  Written written_self{"relu_", self};
  at::_ops::relu_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// relu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_relu_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"relu.out", out};
  Outputs outputs{"relu.out", {&out}, {self}};
  at::_ops::relu_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
