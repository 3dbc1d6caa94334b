// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// tanh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_tanh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::tanh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// tanh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tanh_(TensorMut self, Results<>*) try {
  Written written_self{"tanh_", self};
  at::_ops::tanh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_tanh_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"tanh.out", out};
  Outputs outputs{"tanh.out", {&out}, {self}};
  at::_ops::tanh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// tanh_backward(Tensor grad_output, Tensor output) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_tanh_backward(
    TensorRef grad_output, TensorRef output, Results<at::Tensor>* results) try {
  put(results, at::_ops::tanh_backward::call(grad_output.get(), output.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output)

// tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_tanh_backward_grad_input(
    TensorRef grad_output, TensorRef output, TensorMut grad_input, Results<>*) try {
  at::_ops::tanh_backward_grad_input::call(grad_output.get(), output.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, grad_input)

}  // namespace sconce
