// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// logaddexp(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_logaddexp(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::logaddexp::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logaddexp_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"logaddexp.out", out};
  Outputs outputs{"logaddexp.out", {&out}, {self, other}};
  at::_ops::logaddexp_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
