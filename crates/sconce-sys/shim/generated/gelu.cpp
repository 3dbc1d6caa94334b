// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// gelu(Tensor self, *, str approximate='none') -> Tensor
SCONCE_EXPORT Status sconce_op_gelu(
    TensorRef self, Str approximate, Results<at::Tensor>* results) try {
  put(results, at::_ops::gelu::call(self.get(), approximate.get()));
  return ok;
}
SCONCE_CATCH(self)

// gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gelu_(TensorMut self, Str approximate, Results<>*) try {
  Written written_self{"gelu_", self};
  at::_ops::gelu_::call(self.get(), approximate.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_gelu_out(
    TensorRef self, Str approximate, TensorMut out, Results<>*) try {
  Written written_out{"gelu.out", out};
  Outputs outputs{"gelu.out", {&out}, {self}};
  at::_ops::gelu_out::call(self.get(), approximate.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_gelu_backward(
    TensorRef grad_output, TensorRef input, Str approximate, Results<at::Tensor>* results) try {
  put(results, at::_ops::gelu_backward::call(grad_output.get(), input.get(), approximate.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none', Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_gelu_backward_grad_input(
    TensorRef grad_output, TensorRef input, Str approximate, TensorMut grad_input, Results<>*) try {
  at::_ops::gelu_backward_grad_input::call(
      grad_output.get(), input.get(), approximate.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
