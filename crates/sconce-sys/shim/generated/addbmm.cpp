// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addbmm(
    TensorRef self, TensorRef batch1, TensorRef batch2, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::addbmm::call(
      self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, batch1, batch2)

// addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addbmm_(
    TensorMut self, TensorRef batch1, TensorRef batch2, Scalar beta, Scalar alpha, Results<>*) try {
  Written written_self{"addbmm_", self};
  at::_ops::addbmm_::call(self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, batch1, batch2)

// addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addbmm_out(
    TensorRef self, TensorRef batch1, TensorRef batch2, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  Written written_out{"addbmm.out", out};
  Outputs outputs{"addbmm.out", {&out}, {self, batch1, batch2}};
  at::_ops::addbmm_out::call(
      self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, batch1, batch2, out)

}  // namespace sconce
