// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_trapz_dx(
    TensorRef self, double dx, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::trapz_dx::call(self.get(), dx, dim));
  return ok;
}
SCONCE_CATCH(self)

// trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_trapz_x(
    TensorRef self, TensorRef x, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::trapz_x::call(self.get(), x.get(), dim));
  return ok;
}
SCONCE_CATCH(self, x)

}  // namespace sconce
