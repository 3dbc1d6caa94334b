// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_trapezoid_dx(
    TensorRef self, Scalar dx, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::trapezoid_dx::call(self.get(), dx.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_trapezoid_x(
    TensorRef self, TensorRef x, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::trapezoid_x::call(self.get(), x.get(), dim));
  return ok;
}
SCONCE_CATCH(self, x)

}  // namespace sconce
