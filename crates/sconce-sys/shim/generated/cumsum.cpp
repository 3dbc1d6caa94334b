// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_cumsum(
    TensorRef self, int64_t dim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::cumsum::call(self.get(), dim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cumsum_(
    TensorMut self, int64_t dim, Maybe<DType> dtype, Results<>*) try {
  Written written_self{"cumsum_", self};
  at::_ops::cumsum_::call(self.get(), dim, dtype.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cumsum_out(
    TensorRef self, int64_t dim, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"cumsum.out", out};
  Outputs outputs{"cumsum.out", {&out}, {self}};
  at::_ops::cumsum_out::call(self.get(), dim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
