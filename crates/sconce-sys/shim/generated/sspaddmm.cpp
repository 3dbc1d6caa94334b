// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sspaddmm(
    TensorRef self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::sspaddmm::call(
      self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, mat1, mat2)

// sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sspaddmm_out(
    TensorRef self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  Written written_out{"sspaddmm.out", out};
  Outputs outputs{"sspaddmm.out", {&out}, {self, mat1, mat2}};
  at::_ops::sspaddmm_out::call(
      self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat1, mat2, out)

}  // namespace sconce
