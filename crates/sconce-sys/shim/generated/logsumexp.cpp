// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_logsumexp(
    TensorRef self, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::logsumexp::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logsumexp_out(
    TensorRef self, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"logsumexp.out", out};
  Outputs outputs{"logsumexp.out", {&out}, {self}};
  at::_ops::logsumexp_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
