// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
SCONCE_EXPORT Status sconce_op_softshrink(
    TensorRef self, Scalar lambd, Results<at::Tensor>* results) try {
  put(results, at::_ops::softshrink::call(self.get(), lambd.get()));
  return ok;
}
SCONCE_CATCH(self)

// softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_softshrink_out(
    TensorRef self, Scalar lambd, TensorMut out, Results<>*) try {
  Written written_out{"softshrink.out", out};
  Outputs outputs{"softshrink.out", {&out}, {self}};
  at::_ops::softshrink_out::call(self.get(), lambd.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_softshrink_backward(
    TensorRef grad_output, TensorRef input, Scalar lambd, Results<at::Tensor>* results) try {
  put(results, at::_ops::softshrink_backward::call(grad_output.get(), input.get(), lambd.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_softshrink_backward_grad_input(
    TensorRef grad_output, TensorRef input, Scalar lambd, TensorMut grad_input, Results<>*) try {
  at::_ops::softshrink_backward_grad_input::call(
      grad_output.get(), input.get(), lambd.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
