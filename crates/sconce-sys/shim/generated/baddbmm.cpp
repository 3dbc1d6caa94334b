// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_baddbmm(
    TensorRef self, TensorRef batch1, TensorRef batch2, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::baddbmm::call(
      self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, batch1, batch2)

// baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_baddbmm_dtype(
    TensorRef self, TensorRef batch1, TensorRef batch2, DType out_dtype, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::baddbmm_dtype::call(
      self.get(), batch1.get(), batch2.get(), out_dtype.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, batch1, batch2)

// baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_baddbmm_(
    TensorMut self, TensorRef batch1, TensorRef batch2, Scalar beta, Scalar alpha, Results<>*) try {
  Written written_self{"baddbmm_", self};
  at::_ops::baddbmm_::call(self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, batch1, batch2)

// baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_baddbmm_dtype_out(
    TensorRef self, TensorRef batch1, TensorRef batch2, DType out_dtype, Scalar beta, Scalar alpha,
    TensorMut out, Results<>*) try {
  Written written_out{"baddbmm.dtype_out", out};
  Outputs outputs{"baddbmm.dtype_out", {&out}, {self, batch1, batch2}};
  at::_ops::baddbmm_dtype_out::call(
      self.get(), batch1.get(), batch2.get(), out_dtype.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, batch1, batch2, out)

// baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_baddbmm_out(
    TensorRef self, TensorRef batch1, TensorRef batch2, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  Written written_out{"baddbmm.out", out};
  Outputs outputs{"baddbmm.out", {&out}, {self, batch1, batch2}};
  at::_ops::baddbmm_out::call(
      self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, batch1, batch2, out)

}  // namespace sconce
