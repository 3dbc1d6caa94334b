// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor
SCONCE_EXPORT Status sconce_op_histc(
    TensorRef self, int64_t bins, Scalar min, Scalar max, Results<at::Tensor>* results) try {
  put(results, at::_ops::histc::call(self.get(), bins, min.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self)

// histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_histc_out(
    TensorRef self, int64_t bins, Scalar min, Scalar max, TensorMut out, Results<>*) try {
  Written written_out{"histc.out", out};
  Outputs outputs{"histc.out", {&out}, {self}};
  at::_ops::histc_out::call(self.get(), bins, min.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
