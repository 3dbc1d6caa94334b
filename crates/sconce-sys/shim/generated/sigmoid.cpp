// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sigmoid(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sigmoid(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sigmoid::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sigmoid_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sigmoid_(TensorMut self, Results<>*) try {
  Written written_self{"sigmoid_", self};
  at::_ops::sigmoid_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sigmoid_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sigmoid.out", out};
  Outputs outputs{"sigmoid.out", {&out}, {self}};
  at::_ops::sigmoid_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sigmoid_backward(
    TensorRef grad_output, TensorRef output, Results<at::Tensor>* results) try {
  put(results, at::_ops::sigmoid_backward::call(grad_output.get(), output.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output)

// sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sigmoid_backward_grad_input(
    TensorRef grad_output, TensorRef output, TensorMut grad_input, Results<>*) try {
  at::_ops::sigmoid_backward_grad_input::call(grad_output.get(), output.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, grad_input)

}  // namespace sconce
