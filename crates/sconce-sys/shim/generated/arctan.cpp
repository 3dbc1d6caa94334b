// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// arctan(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arctan(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arctan::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arctan_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arctan_(TensorMut self, Results<>*) try {
  Written written_self{"arctan_", self};
  at::_ops::arctan_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_arctan_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arctan.out", out};
  Outputs outputs{"arctan.out", {&out}, {self}};
  at::_ops::arctan_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
