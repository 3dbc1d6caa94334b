// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// isneginf(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_isneginf(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::isneginf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_isneginf_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"isneginf.out", out};
  Outputs outputs{"isneginf.out", {&out}, {self}};
  at::_ops::isneginf_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
