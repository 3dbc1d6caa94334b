// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// dist(Tensor self, Tensor other, Scalar p=2) -> Tensor
SCONCE_EXPORT Status sconce_op_dist(
    TensorRef self, TensorRef other, Scalar p, Results<at::Tensor>* results) try {
  put(results, at::_ops::dist::call(self.get(), other.get(), p.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// dist.out(Tensor self, Tensor other, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_dist_out(
    TensorRef self, TensorRef other, Scalar p, TensorMut out, Results<>*) try {
  Written written_out{"dist.out", out};
  Outputs outputs{"dist.out", {&out}, {self, other}};
  at::_ops::dist_out::call(self.get(), other.get(), p.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
