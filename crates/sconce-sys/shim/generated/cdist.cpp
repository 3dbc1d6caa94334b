// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor
SCONCE_EXPORT Status sconce_op_cdist(
    TensorRef self, TensorRef x2, double p, Maybe<int64_t> compute_mode,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::cdist::call(self.get(), x2.get(), p, compute_mode.get()));
  return ok;
}
SCONCE_CATCH(self, x2)

// _cdist_backward(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cdist_backward(
    TensorRef grad_output, TensorRef x1, TensorRef x2, double p, TensorRef cdist,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_cdist_backward::call(
      grad_output.get(), x1.get(), x2.get(), p, cdist.get()));
  return ok;
}
SCONCE_CATCH(grad_output, x1, x2, cdist)

// _cdist_backward.out(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cdist_backward_out(
    TensorRef grad_output, TensorRef x1, TensorRef x2, double p, TensorRef cdist, TensorMut out,
    Results<>*) try {
  at::_ops::_cdist_backward_out::call(
      grad_output.get(), x1.get(), x2.get(), p, cdist.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, x1, x2, cdist, out)

// _cdist_forward(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cdist_forward(
    TensorRef x1, TensorRef x2, double p, Maybe<int64_t> compute_mode,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_cdist_forward::call(x1.get(), x2.get(), p, compute_mode.get()));
  return ok;
}
SCONCE_CATCH(x1, x2)

// _cdist_forward.out(Tensor x1, Tensor x2, float p, int? compute_mode, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cdist_forward_out(
    TensorRef x1, TensorRef x2, double p, Maybe<int64_t> compute_mode, TensorMut out,
    Results<>*) try {
  at::_ops::_cdist_forward_out::call(x1.get(), x2.get(), p, compute_mode.get(), out.get());
  return ok;
}
SCONCE_CATCH(x1, x2, out)

}  // namespace sconce
