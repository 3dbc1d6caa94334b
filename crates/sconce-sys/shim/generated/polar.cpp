// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// polar(Tensor abs, Tensor angle) -> Tensor
SCONCE_EXPORT Status sconce_op_polar(
    TensorRef self, TensorRef angle, Results<at::Tensor>* results) try {
  put(results, at::_ops::polar::call(self.get(), angle.get()));
  return ok;
}
SCONCE_CATCH(self, angle)

// polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_polar_out(
    TensorRef self, TensorRef angle, TensorMut out, Results<>*) try {
  Written written_out{"polar.out", out};
  Outputs outputs{"polar.out", {&out}, {self, angle}};
  at::_ops::polar_out::call(self.get(), angle.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, angle, out)

}  // namespace sconce
