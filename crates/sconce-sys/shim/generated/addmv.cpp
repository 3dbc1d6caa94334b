// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addmv(
    TensorRef self, TensorRef mat, TensorRef vec, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  check::sparse_mv(mat.get(), vec.get());
  put(results, at::_ops::addmv::call(self.get(), mat.get(), vec.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, mat, vec)

// addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addmv_(
    TensorMut self, TensorRef mat, TensorRef vec, Scalar beta, Scalar alpha, Results<>*) try {
  check::sparse_mv(mat.get(), vec.get());
  Written written_self{"addmv_", self};
  at::_ops::addmv_::call(self.get(), mat.get(), vec.get(), beta.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, mat, vec)

// addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addmv_out(
    TensorRef self, TensorRef mat, TensorRef vec, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  check::sparse_mv(mat.get(), vec.get());
  Written written_out{"addmv.out", out};
  Outputs outputs{"addmv.out", {&out}, {self, mat, vec}};
  at::_ops::addmv_out::call(self.get(), mat.get(), vec.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat, vec, out)

}  // namespace sconce
