// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// abs(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_abs(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::abs::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// abs_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_abs_(TensorMut self, Results<>*) try {
  Written written_self{"abs_", self};
  at::_ops::abs_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_abs_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"abs.out", out};
  Outputs outputs{"abs.out", {&out}, {self}};
  at::_ops::abs_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
