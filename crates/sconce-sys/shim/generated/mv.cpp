// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mv(Tensor self, Tensor vec) -> Tensor
SCONCE_EXPORT Status sconce_op_mv(
    TensorRef self, TensorRef vec, Results<at::Tensor>* results) try {
  check::both_or_neither_meta(self.get(), vec.get());
  check::sparse_mv(self.get(), vec.get());
  put(results, at::_ops::mv::call(self.get(), vec.get()));
  return ok;
}
SCONCE_CATCH(self, vec)

// mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mv_out(
    TensorRef self, TensorRef vec, TensorMut out, Results<>*) try {
  check::sparse_mv(self.get(), vec.get(), out.get());
  Written written_out{"mv.out", out};
  Outputs outputs{"mv.out", {&out}, {self, vec}};
  at::_ops::mv_out::call(self.get(), vec.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, vec, out)

}  // namespace sconce
