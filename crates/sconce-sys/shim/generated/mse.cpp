// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_mse_loss(
    TensorRef self, TensorRef target, int64_t reduction, Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::mse_loss::call(self.get(), target.get(), reduction));
  return ok;
}
SCONCE_CATCH(self, target)

// mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mse_loss_out(
    TensorRef self, TensorRef target, int64_t reduction, TensorMut out, Results<>*) try {
  check::loss(self.get(), target.get());
  Written written_out{"mse_loss.out", out};
  Outputs outputs{"mse_loss.out", {&out}, {self, target}};
  at::_ops::mse_loss_out::call(self.get(), target.get(), reduction, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, out)

// mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mse_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::mse_loss_backward::call(
      grad_output.get(), input.get(), target.get(), reduction));
  return ok;
}
SCONCE_CATCH(grad_output, input, target)

// mse_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mse_loss_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction,
    TensorMut grad_input, Results<>*) try {
  at::_ops::mse_loss_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), reduction, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, grad_input)

}  // namespace sconce
