// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// fmin(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_fmin(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::fmin::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fmin_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"fmin.out", out};
  Outputs outputs{"fmin.out", {&out}, {self, other}};
  at::_ops::fmin_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
