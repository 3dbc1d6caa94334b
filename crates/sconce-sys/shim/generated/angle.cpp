// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// angle(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_angle(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::angle::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_angle_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"angle.out", out};
  Outputs outputs{"angle.out", {&out}, {self}};
  at::_ops::angle_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
