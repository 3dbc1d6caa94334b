// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor
SCONCE_EXPORT Status sconce_op_softplus(
    TensorRef self, Scalar beta, Scalar threshold, Results<at::Tensor>* results) try {
  put(results, at::_ops::softplus::call(self.get(), beta.get(), threshold.get()));
  return ok;
}
SCONCE_CATCH(self)

// softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_softplus_out(
    TensorRef self, Scalar beta, Scalar threshold, TensorMut out, Results<>*) try {
  Written written_out{"softplus.out", out};
  Outputs outputs{"softplus.out", {&out}, {self}};
  at::_ops::softplus_out::call(self.get(), beta.get(), threshold.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_softplus_backward(
    TensorRef grad_output, TensorRef input, Scalar beta, Scalar threshold,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::softplus_backward::call(
      grad_output.get(), input.get(), beta.get(), threshold.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_softplus_backward_grad_input(
    TensorRef grad_output, TensorRef input, Scalar beta, Scalar threshold, TensorMut grad_input,
    Results<>*) try {
  at::_ops::softplus_backward_grad_input::call(
      grad_output.get(), input.get(), beta.get(), threshold.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
