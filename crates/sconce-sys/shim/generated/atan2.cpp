// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// atan2(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_atan2(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::atan2::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_atan2_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"atan2_", self};
  at::_ops::atan2_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_atan2_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"atan2.out", out};
  Outputs outputs{"atan2.out", {&out}, {self, other}};
  at::_ops::atan2_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
