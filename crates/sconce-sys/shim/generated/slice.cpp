// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slice_Tensor(
    TensorRef self, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end, int64_t step,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::slice_Tensor::call(self.get(), dim, start.get(), end.get(), step));
  return ok;
}
SCONCE_CATCH(self)

// slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slice_backward(
    TensorRef grad_output, Ints input_sizes, int64_t dim, int64_t start, int64_t end, int64_t step,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::slice_backward::call(
      grad_output.get(), symbolic(input_sizes), dim, start, end, step));
  return ok;
}
SCONCE_CATCH(grad_output)

// slice_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slice_backward_out(
    TensorRef grad_output, Ints input_sizes, int64_t dim, int64_t start, int64_t end, int64_t step,
    TensorMut out, Results<>*) try {
  at::_ops::slice_backward_out::call(
      grad_output.get(), symbolic(input_sizes), dim, start, end, step, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, out)

// slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slice_copy_Tensor(
    TensorRef self, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end, int64_t step,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::slice_copy_Tensor::call(self.get(), dim, start.get(), end.get(), step));
  return ok;
}
SCONCE_CATCH(self)

// slice_copy.Tensor_out(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slice_copy_Tensor_out(
    TensorRef self, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end, int64_t step,
    TensorMut out, Results<>*) try {
  Written written_out{"slice_copy.Tensor_out", out};
  Outputs outputs{"slice_copy.Tensor_out", {&out}, {self}};
  at::_ops::slice_copy_Tensor_out::call(self.get(), dim, start.get(), end.get(), step, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slice_inverse(
    TensorRef input, TensorRef src, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end,
    int64_t step, Results<at::Tensor>* results) try {
  put(results, at::_ops::slice_inverse::call(
      input.get(), src.get(), dim, start.get(), end.get(), step));
  return ok;
}
SCONCE_CATCH(input, src)

// slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slice_scatter(
    TensorRef self, TensorRef src, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end,
    int64_t step, Results<at::Tensor>* results) try {
  put(results, at::_ops::slice_scatter::call(
      self.get(), src.get(), dim, start.get(), end.get(), step));
  return ok;
}
SCONCE_CATCH(self, src)

// slice_scatter.out(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slice_scatter_out(
    TensorRef self, TensorRef src, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end,
    int64_t step, TensorMut out, Results<>*) try {
  Written written_out{"slice_scatter.out", out};
  Outputs outputs{"slice_scatter.out", {&out}, {self, src}};
  at::_ops::slice_scatter_out::call(
      self.get(), src.get(), dim, start.get(), end.get(), step, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, src, out)

}  // namespace sconce
