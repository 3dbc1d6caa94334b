// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// hypot(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_hypot(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::hypot::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hypot_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"hypot_", self};
  at::_ops::hypot_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hypot_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"hypot.out", out};
  Outputs outputs{"hypot.out", {&out}, {self, other}};
  at::_ops::hypot_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
