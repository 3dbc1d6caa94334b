// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_argmax(
    TensorRef self, Maybe<int64_t> dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::argmax::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_argmax_out(
    TensorRef self, Maybe<int64_t> dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"argmax.out", out};
  Outputs outputs{"argmax.out", {&out}, {self}};
  at::_ops::argmax_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
