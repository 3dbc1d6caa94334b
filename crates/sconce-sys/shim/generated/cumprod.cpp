// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_cumprod(
    TensorRef self, int64_t dim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::cumprod::call(self.get(), dim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cumprod_(
    TensorMut self, int64_t dim, Maybe<DType> dtype, Results<>*) try {
  Written written_self{"cumprod_", self};
  at::_ops::cumprod_::call(self.get(), dim, dtype.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cumprod_out(
    TensorRef self, int64_t dim, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"cumprod.out", out};
  Outputs outputs{"cumprod.out", {&out}, {self}};
  at::_ops::cumprod_out::call(self.get(), dim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cumprod_backward(
    TensorRef grad, TensorRef input, int64_t dim, TensorRef output,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::cumprod_backward::call(grad.get(), input.get(), dim, output.get()));
  return ok;
}
SCONCE_CATCH(grad, input, output)

}  // namespace sconce
