// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// arctan2(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_arctan2(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::arctan2::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arctan2_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"arctan2_", self};
  at::_ops::arctan2_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_arctan2_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"arctan2.out", out};
  Outputs outputs{"arctan2.out", {&out}, {self, other}};
  at::_ops::arctan2_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
