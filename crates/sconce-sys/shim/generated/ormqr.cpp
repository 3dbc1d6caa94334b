// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_ormqr(
    TensorRef self, TensorRef input2, TensorRef input3, bool left, bool transpose,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::ormqr::call(self.get(), input2.get(), input3.get(), left, transpose));
  return ok;
}
SCONCE_CATCH(self, input2, input3)

// ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_ormqr_out(
    TensorRef self, TensorRef input2, TensorRef input3, bool left, bool transpose, TensorMut out,
    Results<>*) try {
  Written written_out{"ormqr.out", out};
  Outputs outputs{"ormqr.out", {&out}, {self, input2, input3}};
  at::_ops::ormqr_out::call(self.get(), input2.get(), input3.get(), left, transpose, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, input2, input3, out)

}  // namespace sconce
