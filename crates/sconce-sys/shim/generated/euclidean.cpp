// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _euclidean_dist(Tensor x1, Tensor x2) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__euclidean_dist(
    TensorRef x1, TensorRef x2, Results<at::Tensor>* results) try {
  put(results, at::_ops::_euclidean_dist::call(x1.get(), x2.get()));
  return ok;
}
SCONCE_CATCH(x1, x2)

// _euclidean_dist.out(Tensor x1, Tensor x2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__euclidean_dist_out(
    TensorRef x1, TensorRef x2, TensorMut out, Results<>*) try {
  at::_ops::_euclidean_dist_out::call(x1.get(), x2.get(), out.get());
  return ok;
}
SCONCE_CATCH(x1, x2, out)

}  // namespace sconce
