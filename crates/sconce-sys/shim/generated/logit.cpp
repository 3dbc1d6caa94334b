// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// logit(Tensor self, float? eps=None) -> Tensor
SCONCE_EXPORT Status sconce_op_logit(
    TensorRef self, Maybe<double> eps, Results<at::Tensor>* results) try {
  put(results, at::_ops::logit::call(self.get(), eps.get()));
  return ok;
}
SCONCE_CATCH(self)

// logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logit_(TensorMut self, Maybe<double> eps, Results<>*) try {
  Written written_self{"logit_", self};
  at::_ops::logit_::call(self.get(), eps.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logit_out(
    TensorRef self, Maybe<double> eps, TensorMut out, Results<>*) try {
  Written written_out{"logit.out", out};
  Outputs outputs{"logit.out", {&out}, {self}};
  at::_ops::logit_out::call(self.get(), eps.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logit_backward(
    TensorRef grad_output, TensorRef input, Maybe<double> eps, Results<at::Tensor>* results) try {
  put(results, at::_ops::logit_backward::call(grad_output.get(), input.get(), eps.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logit_backward_grad_input(
    TensorRef grad_output, TensorRef input, Maybe<double> eps, TensorMut grad_input,
    Results<>*) try {
  at::_ops::logit_backward_grad_input::call(
      grad_output.get(), input.get(), eps.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
