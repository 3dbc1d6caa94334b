// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addr(
    TensorRef self, TensorRef vec1, TensorRef vec2, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::addr::call(self.get(), vec1.get(), vec2.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, vec1, vec2)

// addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addr_(
    TensorMut self, TensorRef vec1, TensorRef vec2, Scalar beta, Scalar alpha, Results<>*) try {
  Written written_self{"addr_", self};
  at::_ops::addr_::call(self.get(), vec1.get(), vec2.get(), beta.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, vec1, vec2)

// addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addr_out(
    TensorRef self, TensorRef vec1, TensorRef vec2, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  Written written_out{"addr.out", out};
  Outputs outputs{"addr.out", {&out}, {self, vec1, vec2}};
  at::_ops::addr_out::call(self.get(), vec1.get(), vec2.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, vec1, vec2, out)

}  // namespace sconce
