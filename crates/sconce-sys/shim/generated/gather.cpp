// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor
SCONCE_EXPORT Status sconce_op_gather(
    TensorRef self, int64_t dim, TensorRef index, bool sparse_grad,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  guard::sparse_gradient guard_0{self, sparse_grad, results};
  put(results, at::_ops::gather::call(self.get(), dim, index.get(), sparse_grad));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, index)

// gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_gather_out(
    TensorRef self, int64_t dim, TensorRef index, bool sparse_grad, TensorMut out, Results<>*) try {
  check::apart(out.get(), self.get());
  check::gather_index(out.get(), index.get());
  Written written_out{"gather.out", out};
  guard::sparse_gradient guard_0{self, sparse_grad, out};
  Outputs outputs{"gather.out", {&out}, {self, index}};
  at::_ops::gather_out::call(self.get(), dim, index.get(), sparse_grad, out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, out)

// gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_gather_backward(
    TensorRef grad, TensorRef input, int64_t dim, TensorRef index, bool sparse_grad,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::gather_backward::call(
      grad.get(), input.get(), dim, index.get(), sparse_grad));
  return ok;
}
SCONCE_CATCH(grad, input, index)

// _gather_sparse_backward(Tensor self, int dim, Tensor index, Tensor grad) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__gather_sparse_backward(
    TensorRef input, int64_t dim, TensorRef index, TensorRef grad,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_gather_sparse_backward::call(input.get(), dim, index.get(), grad.get()));
  return ok;
}
SCONCE_CATCH(input, index, grad)

}  // namespace sconce
