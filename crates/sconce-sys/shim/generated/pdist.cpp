// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// pdist(Tensor self, float p=2) -> Tensor
SCONCE_EXPORT Status sconce_op_pdist(TensorRef self, double p, Results<at::Tensor>* results) try {
  check::pdist(self.get());
  put(results, at::_ops::pdist::call(self.get(), p));
  return ok;
}
SCONCE_CATCH(self)

// _pdist_backward(Tensor grad_output, Tensor self, float p, Tensor pdist) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pdist_backward(
    TensorRef grad_output, TensorRef input, double p, TensorRef pdist,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_pdist_backward::call(grad_output.get(), input.get(), p, pdist.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, pdist)

// _pdist_backward.out(Tensor grad_output, Tensor self, float p, Tensor pdist, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pdist_backward_out(
    TensorRef grad_output, TensorRef input, double p, TensorRef pdist, TensorMut out,
    Results<>*) try {
  at::_ops::_pdist_backward_out::call(grad_output.get(), input.get(), p, pdist.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, pdist, out)

// _pdist_forward(Tensor self, float p=2) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pdist_forward(
    TensorRef input, double p, Results<at::Tensor>* results) try {
  check::rank(input.get(), 2);
  check::pdist(input.get());
  put(results, at::_ops::_pdist_forward::call(input.get(), p));
  return ok;
}
SCONCE_CATCH(input)

// _pdist_forward.out(Tensor self, float p=2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pdist_forward_out(
    TensorRef input, double p, TensorMut out, Results<>*) try {
  check::rank(input.get(), 2);
  check::pdist(input.get());
  at::_ops::_pdist_forward_out::call(input.get(), p, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
