// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// isnan(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_isnan(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::isnan::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// isnan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_isnan_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"isnan.out", out};
  Outputs outputs{"isnan.out", {&out}, {self}};
  at::_ops::isnan_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
