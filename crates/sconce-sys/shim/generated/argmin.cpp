// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_argmin(
    TensorRef self, Maybe<int64_t> dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::argmin::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_argmin_out(
    TensorRef self, Maybe<int64_t> dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"argmin.out", out};
  Outputs outputs{"argmin.out", {&out}, {self}};
  at::_ops::argmin_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
