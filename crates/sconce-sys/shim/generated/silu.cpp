// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// silu(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_silu(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::silu::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// silu_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_silu_(TensorMut self, Results<>*) try {
  Written written_self{"silu_", self};
  at::_ops::silu_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_silu_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"silu.out", out};
  Outputs outputs{"silu.out", {&out}, {self}};
  at::_ops::silu_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// silu_backward(Tensor grad_output, Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_silu_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::silu_backward::call(grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_silu_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorMut grad_input, Results<>*) try {
  at::_ops::silu_backward_grad_input::call(grad_output.get(), input.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
