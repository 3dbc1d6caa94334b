// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// hspmm(Tensor mat1, Tensor mat2) -> Tensor
SCONCE_EXPORT Status sconce_op_hspmm(
    TensorRef self, TensorRef mat2, Results<at::Tensor>* results) try {
  put(results, at::_ops::hspmm::call(self.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

// hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hspmm_out(
    TensorRef self, TensorRef mat2, TensorMut out, Results<>*) try {
  Written written_out{"hspmm.out", out};
  Outputs outputs{"hspmm.out", {&out}, {self, mat2}};
  at::_ops::hspmm_out::call(self.get(), mat2.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat2, out)

}  // namespace sconce
