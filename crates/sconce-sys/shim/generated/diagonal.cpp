// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_diagonal(
    TensorRef self, int64_t offset, int64_t dim1, int64_t dim2, Results<at::Tensor>* results) try {
  put(results, at::_ops::diagonal::call(self.get(), offset, dim1, dim2));
  return ok;
}
SCONCE_CATCH(self)

// diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_diagonal_backward(
    TensorRef grad_output, Ints input_sizes, int64_t offset, int64_t dim1, int64_t dim2,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::diagonal_backward::call(
      grad_output.get(), symbolic(input_sizes), offset, dim1, dim2));
  return ok;
}
SCONCE_CATCH(grad_output)

// diagonal_backward.out(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_diagonal_backward_out(
    TensorRef grad_output, Ints input_sizes, int64_t offset, int64_t dim1, int64_t dim2,
    TensorMut out, Results<>*) try {
  at::_ops::diagonal_backward_out::call(
      grad_output.get(), symbolic(input_sizes), offset, dim1, dim2, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, out)

// diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor
SCONCE_EXPORT Status sconce_op_diagonal_copy(
    TensorRef self, int64_t offset, int64_t dim1, int64_t dim2, Results<at::Tensor>* results) try {
  put(results, at::_ops::diagonal_copy::call(self.get(), offset, dim1, dim2));
  return ok;
}
SCONCE_CATCH(self)

// diagonal_copy.out(Tensor self, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_diagonal_copy_out(
    TensorRef self, int64_t offset, int64_t dim1, int64_t dim2, TensorMut out, Results<>*) try {
  Written written_out{"diagonal_copy.out", out};
  Outputs outputs{"diagonal_copy.out", {&out}, {self}};
  at::_ops::diagonal_copy_out::call(self.get(), offset, dim1, dim2, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_diagonal_scatter(
    TensorRef self, TensorRef src, int64_t offset, int64_t dim1, int64_t dim2,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::diagonal_scatter::call(self.get(), src.get(), offset, dim1, dim2));
  return ok;
}
SCONCE_CATCH(self, src)

// diagonal_scatter.out(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_diagonal_scatter_out(
    TensorRef self, TensorRef src, int64_t offset, int64_t dim1, int64_t dim2, TensorMut out,
    Results<>*) try {
  Written written_out{"diagonal_scatter.out", out};
  Outputs outputs{"diagonal_scatter.out", {&out}, {self, src}};
  at::_ops::diagonal_scatter_out::call(self.get(), src.get(), offset, dim1, dim2, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, src, out)

}  // namespace sconce
