// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor
SCONCE_EXPORT Status sconce_op_bincount(
    TensorRef self, Maybe<TensorRef> weights, int64_t minlength, Results<at::Tensor>* results) try {
  put(results, at::_ops::bincount::call(self.get(), weights.get(), minlength));
  return ok;
}
SCONCE_CATCH(self, weights)

// bincount.out(Tensor self, Tensor? weights=None, SymInt minlength=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bincount_out(
    TensorRef self, Maybe<TensorRef> weights, int64_t minlength, TensorMut out, Results<>*) try {
  Written written_out{"bincount.out", out};
  Outputs outputs{"bincount.out", {&out}, {self, weights}};
  at::_ops::bincount_out::call(self.get(), weights.get(), minlength, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, weights, out)

}  // namespace sconce
