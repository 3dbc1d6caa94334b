// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_multilabel_margin_loss(
    TensorRef self, TensorRef target, int64_t reduction, Results<at::Tensor>* results) try {
  guard::cleared guard_0{};
  put(results, at::_ops::multilabel_margin_loss::call(self.get(), target.get(), reduction));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, target)

// multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_multilabel_margin_loss_out(
    TensorRef self, TensorRef target, int64_t reduction, TensorMut out, Results<>*) try {
  Written written_out{"multilabel_margin_loss.out", out};
  guard::cleared guard_0{};
  Outputs outputs{"multilabel_margin_loss.out", {&out}, {self, target}};
  at::_ops::multilabel_margin_loss_out::call(self.get(), target.get(), reduction, out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, out)

// multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_multilabel_margin_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction,
    TensorRef is_target, Results<at::Tensor>* results) try {
  put(results, at::_ops::multilabel_margin_loss_backward::call(
      grad_output.get(), input.get(), target.get(), reduction, is_target.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, target, is_target)

// multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_multilabel_margin_loss_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction,
    TensorRef is_target, TensorMut grad_input, Results<>*) try {
  at::_ops::multilabel_margin_loss_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), reduction, is_target.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, is_target, grad_input)

// multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor output, Tensor is_target)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_multilabel_margin_loss_forward(
    TensorRef input, TensorRef target, int64_t reduction,
    Results<at::Tensor, at::Tensor>* results) try {
  guard::cleared guard_0{};
  put(results, at::_ops::multilabel_margin_loss_forward::call(
      input.get(), target.get(), reduction));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(input, target)

// multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *, Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_multilabel_margin_loss_forward_output(
    TensorRef input, TensorRef target, int64_t reduction, TensorMut output, TensorMut is_target,
    Results<>*) try {
  guard::cleared guard_0{};
  at::_ops::multilabel_margin_loss_forward_output::call(
      input.get(), target.get(), reduction, output.get(), is_target.get());
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(input, target, output, is_target)

}  // namespace sconce
