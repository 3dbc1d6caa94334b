// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// orgqr(Tensor self, Tensor input2) -> Tensor
SCONCE_EXPORT Status sconce_op_orgqr(
    TensorRef self, TensorRef input2, Results<at::Tensor>* results) try {
  put(results, at::_ops::orgqr::call(self.get(), input2.get()));
  return ok;
}
SCONCE_CATCH(self, input2)

// orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_orgqr_out(
    TensorRef self, TensorRef input2, TensorMut out, Results<>*) try {
  Written written_out{"orgqr.out", out};
  Outputs outputs{"orgqr.out", {&out}, {self, input2}};
  at::_ops::orgqr_out::call(self.get(), input2.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, input2, out)

}  // namespace sconce
