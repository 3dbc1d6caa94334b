// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// msort(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_msort(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::msort::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_msort_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"msort.out", out};
  Outputs outputs{"msort.out", {&out}, {self}};
  at::_ops::msort_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
