// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mish(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_mish(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::mish::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// mish_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mish_(TensorMut self, Results<>*) try {
  Written written_self{"mish_", self};
  at::_ops::mish_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mish_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"mish.out", out};
  Outputs outputs{"mish.out", {&out}, {self}};
  at::_ops::mish_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// mish_backward(Tensor grad_output, Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mish_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::mish_backward::call(grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

}  // namespace sconce
