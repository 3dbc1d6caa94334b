// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// erfc(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_erfc(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::erfc::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// erfc_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_erfc_(TensorMut self, Results<>*) try {
  Written written_self{"erfc_", self};
  at::_ops::erfc_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_erfc_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"erfc.out", out};
  Outputs outputs{"erfc.out", {&out}, {self}};
  at::_ops::erfc_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
