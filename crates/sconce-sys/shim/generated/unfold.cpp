// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_unfold(
    TensorRef self, int64_t dimension, int64_t size, int64_t step,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::unfold::call(self.get(), dimension, size, step));
  return ok;
}
SCONCE_CATCH(self)

// unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unfold_backward(
    TensorRef grad_in, Ints input_sizes, int64_t dim, int64_t size, int64_t step,
    Results<at::Tensor>* results) try {
  check::unfolded(grad_in.get(), symbolic(input_sizes), dim, size, step);
  put(results, at::_ops::unfold_backward::call(
      grad_in.get(), symbolic(input_sizes), dim, size, step));
  return ok;
}
SCONCE_CATCH(grad_in)

// unfold_backward.out(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unfold_backward_out(
    TensorRef grad_in, Ints input_sizes, int64_t dim, int64_t size, int64_t step, TensorMut out,
    Results<>*) try {
  check::unfolded(grad_in.get(), symbolic(input_sizes), dim, size, step);
  at::_ops::unfold_backward_out::call(
      grad_in.get(), symbolic(input_sizes), dim, size, step, out.get());
  return ok;
}
SCONCE_CATCH(grad_in, out)

// unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor
SCONCE_EXPORT Status sconce_op_unfold_copy(
    TensorRef self, int64_t dimension, int64_t size, int64_t step,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::unfold_copy::call(self.get(), dimension, size, step));
  return ok;
}
SCONCE_CATCH(self)

// unfold_copy.out(Tensor self, int dimension, int size, int step, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unfold_copy_out(
    TensorRef self, int64_t dimension, int64_t size, int64_t step, TensorMut out, Results<>*) try {
  Written written_out{"unfold_copy.out", out};
  Outputs outputs{"unfold_copy.out", {&out}, {self}};
  at::_ops::unfold_copy_out::call(self.get(), dimension, size, step, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
