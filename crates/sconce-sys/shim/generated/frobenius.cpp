// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_frobenius_norm_dim(
    TensorRef self, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::frobenius_norm_dim::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_frobenius_norm_out(
    TensorRef self, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"frobenius_norm.out", out};
  Outputs outputs{"frobenius_norm.out", {&out}, {self}};
  at::_ops::frobenius_norm_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
