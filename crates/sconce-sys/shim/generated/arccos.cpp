// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// arccos(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arccos(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arccos::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arccos_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arccos_(TensorMut self, Results<>*) try {
  Written written_self{"arccos_", self};
  at::_ops::arccos_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_arccos_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arccos.out", out};
  Outputs outputs{"arccos.out", {&out}, {self}};
  at::_ops::arccos_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
