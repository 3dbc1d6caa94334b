// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor
SCONCE_EXPORT Status sconce_op_smooth_l1_loss(
    TensorRef self, TensorRef target, int64_t reduction, double beta,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::smooth_l1_loss::call(self.get(), target.get(), reduction, beta));
  return ok;
}
SCONCE_CATCH(self, target)

// smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_smooth_l1_loss_out(
    TensorRef self, TensorRef target, int64_t reduction, double beta, TensorMut out,
    Results<>*) try {
  check::loss(self.get(), target.get());
  Written written_out{"smooth_l1_loss.out", out};
  Outputs outputs{"smooth_l1_loss.out", {&out}, {self, target}};
  at::_ops::smooth_l1_loss_out::call(self.get(), target.get(), reduction, beta, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, out)

// smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_smooth_l1_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction, double beta,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::smooth_l1_loss_backward::call(
      grad_output.get(), input.get(), target.get(), reduction, beta));
  return ok;
}
SCONCE_CATCH(grad_output, input, target)

// smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_smooth_l1_loss_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction, double beta,
    TensorMut grad_input, Results<>*) try {
  at::_ops::smooth_l1_loss_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), reduction, beta, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, grad_input)

}  // namespace sconce
