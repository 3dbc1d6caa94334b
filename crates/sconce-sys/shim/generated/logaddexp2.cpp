// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// logaddexp2(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_logaddexp2(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::logaddexp2::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logaddexp2_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"logaddexp2.out", out};
  Outputs outputs{"logaddexp2.out", {&out}, {self, other}};
  at::_ops::logaddexp2_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
