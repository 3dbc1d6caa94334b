// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// atan(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_atan(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::atan::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// atan_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_atan_(TensorMut self, Results<>*) try {
  Written written_self{"atan_", self};
  at::_ops::atan_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_atan_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"atan.out", out};
  Outputs outputs{"atan.out", {&out}, {self}};
  at::_ops::atan_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
