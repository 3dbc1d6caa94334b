// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
SCONCE_EXPORT Status sconce_op_leaky_relu(
    TensorRef self, Scalar negative_slope, Results<at::Tensor>* results) try {
  put(results, at::_ops::leaky_relu::call(self.get(), negative_slope.get()));
  return ok;
}
SCONCE_CATCH(self)

// leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_leaky_relu_(TensorMut self, Scalar negative_slope, Results<>*) try {
  Written written_self{"leaky_relu_", self};
  at::_ops::leaky_relu_::call(self.get(), negative_slope.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_leaky_relu_out(
    TensorRef self, Scalar negative_slope, TensorMut out, Results<>*) try {
  Written written_out{"leaky_relu.out", out};
  Outputs outputs{"leaky_relu.out", {&out}, {self}};
  at::_ops::leaky_relu_out::call(self.get(), negative_slope.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_leaky_relu_backward(
    TensorRef grad_output, TensorRef input, Scalar negative_slope, bool self_is_result,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::leaky_relu_backward::call(
      grad_output.get(), input.get(), negative_slope.get(), self_is_result));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_leaky_relu_backward_grad_input(
    TensorRef grad_output, TensorRef input, Scalar negative_slope, bool self_is_result,
    TensorMut grad_input, Results<>*) try {
  at::_ops::leaky_relu_backward_grad_input::call(
      grad_output.get(), input.get(), negative_slope.get(), self_is_result, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
