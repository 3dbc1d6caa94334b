// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor
SCONCE_EXPORT Status sconce_op_elu(
    TensorRef self, Scalar alpha, Scalar scale, Scalar input_scale,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::elu::call(self.get(), alpha.get(), scale.get(), input_scale.get()));
  return ok;
}
SCONCE_CATCH(self)

// elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_elu_(
    TensorMut self, Scalar alpha, Scalar scale, Scalar input_scale, Results<>*) try {
  Written written_self{"elu_", self};
  at::_ops::elu_::call(self.get(), alpha.get(), scale.get(), input_scale.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_elu_out(
    TensorRef self, Scalar alpha, Scalar scale, Scalar input_scale, TensorMut out, Results<>*) try {
  Written written_out{"elu.out", out};
  Outputs outputs{"elu.out", {&out}, {self}};
  at::_ops::elu_out::call(self.get(), alpha.get(), scale.get(), input_scale.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_elu_backward(
    TensorRef grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result,
    TensorRef self_or_result, Results<at::Tensor>* results) try {
  put(results, at::_ops::elu_backward::call(
      grad_output.get(), alpha.get(), scale.get(), input_scale.get(), is_result,
      self_or_result.get()));
  return ok;
}
SCONCE_CATCH(grad_output, self_or_result)

// elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_elu_backward_grad_input(
    TensorRef grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result,
    TensorRef self_or_result, TensorMut grad_input, Results<>*) try {
  at::_ops::elu_backward_grad_input::call(
      grad_output.get(), alpha.get(), scale.get(), input_scale.get(), is_result,
      self_or_result.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, self_or_result, grad_input)

}  // namespace sconce
