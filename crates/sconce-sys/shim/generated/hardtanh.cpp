// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
SCONCE_EXPORT Status sconce_op_hardtanh(
    TensorRef self, Scalar min_val, Scalar max_val, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardtanh::call(self.get(), min_val.get(), max_val.get()));
  return ok;
}
SCONCE_CATCH(self)

// hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardtanh_(
    TensorMut self, Scalar min_val, Scalar max_val, Results<>*) try {
  Written written_self{"hardtanh_", self};
  at::_ops::hardtanh_::call(self.get(), min_val.get(), max_val.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardtanh_out(
    TensorRef self, Scalar min_val, Scalar max_val, TensorMut out, Results<>*) try {
  Written written_out{"hardtanh.out", out};
  Outputs outputs{"hardtanh.out", {&out}, {self}};
  at::_ops::hardtanh_out::call(self.get(), min_val.get(), max_val.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardtanh_backward(
    TensorRef grad_output, TensorRef input, Scalar min_val, Scalar max_val,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::hardtanh_backward::call(
      grad_output.get(), input.get(), min_val.get(), max_val.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardtanh_backward_grad_input(
    TensorRef grad_output, TensorRef input, Scalar min_val, Scalar max_val, TensorMut grad_input,
    Results<>*) try {
  at::_ops::hardtanh_backward_grad_input::call(
      grad_output.get(), input.get(), min_val.get(), max_val.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
