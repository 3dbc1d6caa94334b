// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _dirichlet_grad(Tensor x, Tensor alpha, Tensor total) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__dirichlet_grad(
    TensorRef x, TensorRef alpha, TensorRef total, Results<at::Tensor>* results) try {
  put(results, at::_ops::_dirichlet_grad::call(x.get(), alpha.get(), total.get()));
  return ok;
}
SCONCE_CATCH(x, alpha, total)

// _dirichlet_grad.out(Tensor x, Tensor alpha, Tensor total, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__dirichlet_grad_out(
    TensorRef x, TensorRef alpha, TensorRef total, TensorMut out, Results<>*) try {
  at::_ops::_dirichlet_grad_out::call(x.get(), alpha.get(), total.get(), out.get());
  return ok;
}
SCONCE_CATCH(x, alpha, total, out)

}  // namespace sconce
