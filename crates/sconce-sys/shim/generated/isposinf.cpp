// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// isposinf(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_isposinf(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::isposinf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_isposinf_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"isposinf.out", out};
  Outputs outputs{"isposinf.out", {&out}, {self}};
  at::_ops::isposinf_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
