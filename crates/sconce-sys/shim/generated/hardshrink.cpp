// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
SCONCE_EXPORT Status sconce_op_hardshrink(
    TensorRef self, Scalar lambd, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardshrink::call(self.get(), lambd.get()));
  return ok;
}
SCONCE_CATCH(self)

// hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardshrink_out(
    TensorRef self, Scalar lambd, TensorMut out, Results<>*) try {
  Written written_out{"hardshrink.out", out};
  Outputs outputs{"hardshrink.out", {&out}, {self}};
  at::_ops::hardshrink_out::call(self.get(), lambd.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardshrink_backward(
    TensorRef grad_out, TensorRef input, Scalar lambd, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardshrink_backward::call(grad_out.get(), input.get(), lambd.get()));
  return ok;
}
SCONCE_CATCH(grad_out, input)

// hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardshrink_backward_grad_input(
    TensorRef grad_out, TensorRef input, Scalar lambd, TensorMut grad_input, Results<>*) try {
  at::_ops::hardshrink_backward_grad_input::call(
      grad_out.get(), input.get(), lambd.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_out, input, grad_input)

}  // namespace sconce
