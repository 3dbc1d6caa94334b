// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// outer(Tensor self, Tensor vec2) -> Tensor
SCONCE_EXPORT Status sconce_op_outer(
    TensorRef self, TensorRef vec2, Results<at::Tensor>* results) try {
  put(results, at::_ops::outer::call(self.get(), vec2.get()));
  return ok;
}
SCONCE_CATCH(self, vec2)

// outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_outer_out(
    TensorRef self, TensorRef vec2, TensorMut out, Results<>*) try {
  Written written_out{"outer.out", out};
  Outputs outputs{"outer.out", {&out}, {self, vec2}};
  at::_ops::outer_out::call(self.get(), vec2.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, vec2, out)

}  // namespace sconce
