// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_multi_margin_loss(
    TensorRef self, TensorRef target, Scalar p, Scalar margin, Maybe<TensorRef> weight,
    int64_t reduction, Results<at::Tensor>* results) try {
  guard::cleared guard_0{};
  put(results, at::_ops::multi_margin_loss::call(
      self.get(), target.get(), p.get(), margin.get(), weight.get(), reduction));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight)

// multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_multi_margin_loss_out(
    TensorRef self, TensorRef target, Scalar p, Scalar margin, Maybe<TensorRef> weight,
    int64_t reduction, TensorMut out, Results<>*) try {
  Written written_out{"multi_margin_loss.out", out};
  guard::cleared guard_0{};
  Outputs outputs{"multi_margin_loss.out", {&out}, {self, target, weight}};
  at::_ops::multi_margin_loss_out::call(
      self.get(), target.get(), p.get(), margin.get(), weight.get(), reduction, out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight, out)

// multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_multi_margin_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, Scalar p, Scalar margin,
    Maybe<TensorRef> weight, int64_t reduction, Results<at::Tensor>* results) try {
  put(results, at::_ops::multi_margin_loss_backward::call(
      grad_output.get(), input.get(), target.get(), p.get(), margin.get(), weight.get(),
      reduction));
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight)

// multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_multi_margin_loss_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, Scalar p, Scalar margin,
    Maybe<TensorRef> weight, int64_t reduction, TensorMut grad_input, Results<>*) try {
  at::_ops::multi_margin_loss_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), p.get(), margin.get(), weight.get(), reduction,
      grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, grad_input)

}  // namespace sconce
