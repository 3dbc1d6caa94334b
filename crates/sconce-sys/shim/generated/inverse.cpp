// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// inverse(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_inverse(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::inverse::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_inverse_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"inverse.out", out};
  Outputs outputs{"inverse.out", {&out}, {self}};
  at::_ops::inverse_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
