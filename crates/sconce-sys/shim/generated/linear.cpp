// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linear(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Results<at::Tensor>* results) try {
  check::both_or_neither_meta(self.get(), weight.get());
  check::sparse_mv(self.get(), weight.get());
  put(results, at::_ops::linear::call(self.get(), weight.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linear_out(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, TensorMut out, Results<>*) try {
  check::sparse_mv(self.get(), weight.get(), out.get());
  Written written_out{"linear.out", out};
  Outputs outputs{"linear.out", {&out}, {self, weight, bias}};
  at::_ops::linear_out::call(self.get(), weight.get(), bias.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, out)

// linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linear_backward(
    TensorRef input, TensorRef grad_output, TensorRef weight, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linear_backward::call(
      input.get(), grad_output.get(), weight.get(), output_mask.get()));
  return ok;
}
SCONCE_CATCH(input, grad_output, weight)

// linear_backward.out(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linear_backward_out(
    TensorRef input, TensorRef grad_output, TensorRef weight, Flags<3> output_mask, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::linear_backward_out::call(
      input.get(), grad_output.get(), weight.get(), output_mask.get(), out0.get(), out1.get(),
      out2.get());
  return ok;
}
SCONCE_CATCH(input, grad_output, weight, out0, out1, out2)

}  // namespace sconce
