// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor
SCONCE_EXPORT Status sconce_op_argsort(
    TensorRef self, int64_t dim, bool descending, Results<at::Tensor>* results) try {
  put(results, at::_ops::argsort::call(self.get(), dim, descending));
  return ok;
}
SCONCE_CATCH(self)

// argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor
SCONCE_EXPORT Status sconce_op_argsort_stable(
    TensorRef self, bool stable, int64_t dim, bool descending, Results<at::Tensor>* results) try {
  put(results, at::_ops::argsort_stable::call(self.get(), stable, dim, descending));
  return ok;
}
SCONCE_CATCH(self)

// argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_argsort_stable_out(
    TensorRef self, bool stable, int64_t dim, bool descending, TensorMut out, Results<>*) try {
  Written written_out{"argsort.stable_out", out};
  Outputs outputs{"argsort.stable_out", {&out}, {self}};
  at::_ops::argsort_stable_out::call(self.get(), stable, dim, descending, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
