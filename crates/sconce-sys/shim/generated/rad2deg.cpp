// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// rad2deg(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_rad2deg(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::rad2deg::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// rad2deg_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rad2deg_(TensorMut self, Results<>*) try {
  Written written_self{"rad2deg_", self};
  at::_ops::rad2deg_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rad2deg_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"rad2deg.out", out};
  Outputs outputs{"rad2deg.out", {&out}, {self}};
  at::_ops::rad2deg_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
