// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor
SCONCE_EXPORT Status sconce_op_huber_loss(
    TensorRef self, TensorRef target, int64_t reduction, double delta,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::huber_loss::call(self.get(), target.get(), reduction, delta));
  return ok;
}
SCONCE_CATCH(self, target)

// huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_huber_loss_out(
    TensorRef self, TensorRef target, int64_t reduction, double delta, TensorMut out,
    Results<>*) try {
  check::loss(self.get(), target.get());
  Written written_out{"huber_loss.out", out};
  Outputs outputs{"huber_loss.out", {&out}, {self, target}};
  at::_ops::huber_loss_out::call(self.get(), target.get(), reduction, delta, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, out)

// huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_huber_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction, double delta,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::huber_loss_backward::call(
      grad_output.get(), input.get(), target.get(), reduction, delta));
  return ok;
}
SCONCE_CATCH(grad_output, input, target)

// huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_huber_loss_backward_out(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction, double delta,
    TensorMut grad_input, Results<>*) try {
  at::_ops::huber_loss_backward_out::call(
      grad_output.get(), input.get(), target.get(), reduction, delta, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, grad_input)

}  // namespace sconce
