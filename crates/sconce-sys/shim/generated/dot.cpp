// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// dot(Tensor self, Tensor tensor) -> Tensor
SCONCE_EXPORT Status sconce_op_dot(
    TensorRef self, TensorRef tensor, Results<at::Tensor>* results) try {
  put(results, at::_ops::dot::call(self.get(), tensor.get()));
  return ok;
}
SCONCE_CATCH(self, tensor)

// dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_dot_out(
    TensorRef self, TensorRef tensor, TensorMut out, Results<>*) try {
  Written written_out{"dot.out", out};
  Outputs outputs{"dot.out", {&out}, {self, tensor}};
  at::_ops::dot_out::call(self.get(), tensor.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, tensor, out)

}  // namespace sconce
