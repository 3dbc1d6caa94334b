// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, Results<at::Tensor>* results) try {
  put(results, at::_ops::nll_loss::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index));
  return ok;
}
SCONCE_CATCH(self, target, weight)

// nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss_out(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, TensorMut out, Results<>*) try {
  Written written_out{"nll_loss.out", out};
  Outputs outputs{"nll_loss.out", {&out}, {self, target, weight}};
  at::_ops::nll_loss_out::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight, out)

// nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss2d(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, Results<at::Tensor>* results) try {
  put(results, at::_ops::nll_loss2d::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index));
  return ok;
}
SCONCE_CATCH(self, target, weight)

// nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss2d_out(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, TensorMut out, Results<>*) try {
  Written written_out{"nll_loss2d.out", out};
  Outputs outputs{"nll_loss2d.out", {&out}, {self, target, weight}};
  at::_ops::nll_loss2d_out::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight, out)

// nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss2d_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, int64_t ignore_index, TensorRef total_weight,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::nll_loss2d_backward::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction, ignore_index,
      total_weight.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, total_weight)

// nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss2d_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, int64_t ignore_index, TensorRef total_weight, TensorMut grad_input,
    Results<>*) try {
  at::_ops::nll_loss2d_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction, ignore_index,
      total_weight.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, total_weight, grad_input)

// nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss2d_forward(
    TensorRef input, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::nll_loss2d_forward::call(
      input.get(), target.get(), weight.get(), reduction, ignore_index));
  return ok;
}
SCONCE_CATCH(input, target, weight)

// nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss2d_forward_output(
    TensorRef input, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, TensorMut output, TensorMut total_weight, Results<>*) try {
  at::_ops::nll_loss2d_forward_output::call(
      input.get(), target.get(), weight.get(), reduction, ignore_index, output.get(),
      total_weight.get());
  return ok;
}
SCONCE_CATCH(input, target, weight, output, total_weight)

// nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, int64_t ignore_index, TensorRef total_weight,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::nll_loss_backward::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction, ignore_index,
      total_weight.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, total_weight)

// nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, int64_t ignore_index, TensorRef total_weight, TensorMut grad_input,
    Results<>*) try {
  at::_ops::nll_loss_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction, ignore_index,
      total_weight.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, total_weight, grad_input)

// nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss_forward(
    TensorRef input, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::nll_loss_forward::call(
      input.get(), target.get(), weight.get(), reduction, ignore_index));
  return ok;
}
SCONCE_CATCH(input, target, weight)

// nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss_forward_output(
    TensorRef input, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, TensorMut output, TensorMut total_weight, Results<>*) try {
  at::_ops::nll_loss_forward_output::call(
      input.get(), target.get(), weight.get(), reduction, ignore_index, output.get(),
      total_weight.get());
  return ok;
}
SCONCE_CATCH(input, target, weight, output, total_weight)

// nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nll_loss_nd(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, Results<at::Tensor>* results) try {
  put(results, at::_ops::nll_loss_nd::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index));
  return ok;
}
SCONCE_CATCH(self, target, weight)

}  // namespace sconce
