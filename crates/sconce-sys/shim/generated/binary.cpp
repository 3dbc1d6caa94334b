// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_binary_cross_entropy(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    Results<at::Tensor>* results) try {
  check::binary_loss(self.get(), target.get());
  put(results, at::_ops::binary_cross_entropy::call(
      self.get(), target.get(), weight.get(), reduction));
  return ok;
}
SCONCE_CATCH(self, target, weight)

// binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_binary_cross_entropy_out(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction, TensorMut out,
    Results<>*) try {
  check::binary_loss(self.get(), target.get());
  Written written_out{"binary_cross_entropy.out", out};
  Outputs outputs{"binary_cross_entropy.out", {&out}, {self, target, weight}};
  at::_ops::binary_cross_entropy_out::call(
      self.get(), target.get(), weight.get(), reduction, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight, out)

// binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_binary_cross_entropy_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, Results<at::Tensor>* results) try {
  put(results, at::_ops::binary_cross_entropy_backward::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction));
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight)

// binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_binary_cross_entropy_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, TensorMut grad_input, Results<>*) try {
  at::_ops::binary_cross_entropy_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, grad_input)

// binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_binary_cross_entropy_with_logits(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, Maybe<TensorRef> pos_weight,
    int64_t reduction, Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::binary_cross_entropy_with_logits::call(
      self.get(), target.get(), weight.get(), pos_weight.get(), reduction));
  return ok;
}
SCONCE_CATCH(self, target, weight, pos_weight)

// binary_cross_entropy_with_logits.out(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_binary_cross_entropy_with_logits_out(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, Maybe<TensorRef> pos_weight,
    int64_t reduction, TensorMut out, Results<>*) try {
  check::loss(self.get(), target.get());
  Written written_out{"binary_cross_entropy_with_logits.out", out};
  Outputs outputs{
      "binary_cross_entropy_with_logits.out", {&out}, {self, target, weight, pos_weight}};
  at::_ops::binary_cross_entropy_with_logits_out::call(
      self.get(), target.get(), weight.get(), pos_weight.get(), reduction, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight, pos_weight, out)

}  // namespace sconce
