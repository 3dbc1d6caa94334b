// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_select_int(
    TensorRef self, int64_t dim, int64_t index, Results<at::Tensor>* results) try {
  put(results, at::_ops::select_int::call(self.get(), dim, index));
  return ok;
}
SCONCE_CATCH(self)

// select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_select_backward(
    TensorRef grad_output, Ints input_sizes, int64_t dim, int64_t index,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::select_backward::call(
      grad_output.get(), symbolic(input_sizes), dim, index));
  return ok;
}
SCONCE_CATCH(grad_output)

// select_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_select_backward_out(
    TensorRef grad_output, Ints input_sizes, int64_t dim, int64_t index, TensorMut out,
    Results<>*) try {
  at::_ops::select_backward_out::call(
      grad_output.get(), symbolic(input_sizes), dim, index, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, out)

// select_copy.int(Tensor self, int dim, SymInt index) -> Tensor
SCONCE_EXPORT Status sconce_op_select_copy_int(
    TensorRef self, int64_t dim, int64_t index, Results<at::Tensor>* results) try {
  put(results, at::_ops::select_copy_int::call(self.get(), dim, index));
  return ok;
}
SCONCE_CATCH(self)

// select_copy.int_out(Tensor self, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_select_copy_int_out(
    TensorRef self, int64_t dim, int64_t index, TensorMut out, Results<>*) try {
  Written written_out{"select_copy.int_out", out};
  Outputs outputs{"select_copy.int_out", {&out}, {self}};
  at::_ops::select_copy_int_out::call(self.get(), dim, index, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor
SCONCE_EXPORT Status sconce_op_select_scatter(
    TensorRef self, TensorRef src, int64_t dim, int64_t index, Results<at::Tensor>* results) try {
  put(results, at::_ops::select_scatter::call(self.get(), src.get(), dim, index));
  return ok;
}
SCONCE_CATCH(self, src)

// select_scatter.out(Tensor self, Tensor src, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_select_scatter_out(
    TensorRef self, TensorRef src, int64_t dim, int64_t index, TensorMut out, Results<>*) try {
  Written written_out{"select_scatter.out", out};
  Outputs outputs{"select_scatter.out", {&out}, {self, src}};
  at::_ops::select_scatter_out::call(self.get(), src.get(), dim, index, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, src, out)

}  // namespace sconce
