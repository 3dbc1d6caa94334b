// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
SCONCE_EXPORT Status sconce_op_threshold(
    TensorRef self, Scalar threshold, Scalar value, Results<at::Tensor>* results) try {
  put(results, at::_ops::threshold::call(self.get(), threshold.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self)

// threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_threshold_(
    TensorMut self, Scalar threshold, Scalar value, Results<>*) try {
  Written written_self{"threshold_", self};
  at::_ops::threshold_::call(self.get(), threshold.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_threshold_out(
    TensorRef self, Scalar threshold, Scalar value, TensorMut out, Results<>*) try {
  Written written_out{"threshold.out", out};
  Outputs outputs{"threshold.out", {&out}, {self}};
  at::_ops::threshold_out::call(self.get(), threshold.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_threshold_backward(
    TensorRef grad_output, TensorRef input, Scalar threshold, Results<at::Tensor>* results) try {
  put(results, at::_ops::threshold_backward::call(
      grad_output.get(), input.get(), threshold.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_threshold_backward_grad_input(
    TensorRef grad_output, TensorRef input, Scalar threshold, TensorMut grad_input,
    Results<>*) try {
  at::_ops::threshold_backward_grad_input::call(
      grad_output.get(), input.get(), threshold.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
