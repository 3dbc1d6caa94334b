// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// matmul(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_matmul(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  check::both_or_neither_meta(self.get(), other.get());
  check::sparse_mv(self.get(), other.get());
  put(results, at::_ops::matmul::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_matmul_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  check::sparse_mv(self.get(), other.get(), out.get());
  Written written_out{"matmul.out", out};
  Outputs outputs{"matmul.out", {&out}, {self, other}};
  at::_ops::matmul_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_matmul_backward(
    TensorRef grad, TensorRef input, TensorRef other, Flags<2> mask,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::matmul_backward::call(grad.get(), input.get(), other.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(grad, input, other)

// matmul_backward.out(Tensor grad, Tensor self, Tensor other, bool[2] mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_matmul_backward_out(
    TensorRef grad, TensorRef input, TensorRef other, Flags<2> mask, TensorMut out0, TensorMut out1,
    Results<>*) try {
  at::_ops::matmul_backward_out::call(
      grad.get(), input.get(), other.get(), mask.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(grad, input, other, out0, out1)

}  // namespace sconce
