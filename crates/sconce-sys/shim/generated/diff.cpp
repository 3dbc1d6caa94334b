// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_diff(
    TensorRef self, int64_t n, int64_t dim, Maybe<TensorRef> prepend, Maybe<TensorRef> append,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::diff::call(self.get(), n, dim, prepend.get(), append.get()));
  return ok;
}
SCONCE_CATCH(self, prepend, append)

// diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_diff_out(
    TensorRef self, int64_t n, int64_t dim, Maybe<TensorRef> prepend, Maybe<TensorRef> append,
    TensorMut out, Results<>*) try {
  Written written_out{"diff.out", out};
  Outputs outputs{"diff.out", {&out}, {self, prepend, append}};
  at::_ops::diff_out::call(self.get(), n, dim, prepend.get(), append.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, prepend, append, out)

}  // namespace sconce
