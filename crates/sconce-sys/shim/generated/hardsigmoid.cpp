// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// hardsigmoid(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_hardsigmoid(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardsigmoid::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// hardsigmoid_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardsigmoid_(TensorMut self, Results<>*) try {
  Written written_self{"hardsigmoid_", self};
  at::_ops::hardsigmoid_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardsigmoid_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"hardsigmoid.out", out};
  Outputs outputs{"hardsigmoid.out", {&out}, {self}};
  at::_ops::hardsigmoid_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardsigmoid_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardsigmoid_backward::call(grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardsigmoid_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorMut grad_input, Results<>*) try {
  at::_ops::hardsigmoid_backward_grad_input::call(
      grad_output.get(), input.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
