// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// isinf(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_isinf(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::isinf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// isinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_isinf_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"isinf.out", out};
  Outputs outputs{"isinf.out", {&out}, {self}};
  at::_ops::isinf_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
