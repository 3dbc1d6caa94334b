// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// deg2rad(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_deg2rad(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::deg2rad::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// deg2rad_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_deg2rad_(TensorMut self, Results<>*) try {
  Written written_self{"deg2rad_", self};
  at::_ops::deg2rad_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_deg2rad_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"deg2rad.out", out};
  Outputs outputs{"deg2rad.out", {&out}, {self}};
  at::_ops::deg2rad_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
