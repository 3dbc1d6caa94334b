// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor
SCONCE_EXPORT Status sconce_op_renorm(
    TensorRef self, Scalar p, int64_t dim, Scalar maxnorm, Results<at::Tensor>* results) try {
  put(results, at::_ops::renorm::call(self.get(), p.get(), dim, maxnorm.get()));
  return ok;
}
SCONCE_CATCH(self)

// renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_renorm_(
    TensorMut self, Scalar p, int64_t dim, Scalar maxnorm, Results<>*) try {
  Written written_self{"renorm_", self};
  at::_ops::renorm_::call(self.get(), p.get(), dim, maxnorm.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_renorm_out(
    TensorRef self, Scalar p, int64_t dim, Scalar maxnorm, TensorMut out, Results<>*) try {
  Written written_out{"renorm.out", out};
  Outputs outputs{"renorm.out", {&out}, {self}};
  at::_ops::renorm_out::call(self.get(), p.get(), dim, maxnorm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
