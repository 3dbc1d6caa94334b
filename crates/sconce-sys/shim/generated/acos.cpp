// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// acos(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_acos(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::acos::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// acos_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_acos_(TensorMut self, Results<>*) try {
  Written written_self{"acos_", self};
  at::_ops::acos_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_acos_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"acos.out", out};
  Outputs outputs{"acos.out", {&out}, {self}};
  at::_ops::acos_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
