// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// inner(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_inner(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::inner::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_inner_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"inner.out", out};
  Outputs outputs{"inner.out", {&out}, {self, other}};
  at::_ops::inner_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
