// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sqrt(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sqrt(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sqrt::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sqrt_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sqrt_(TensorMut self, Results<>*) try {
  Written written_self{"sqrt_", self};
  at::_ops::sqrt_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sqrt_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sqrt.out", out};
  Outputs outputs{"sqrt.out", {&out}, {self}};
  at::_ops::sqrt_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
