// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_prod(
    TensorRef self, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::prod::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_prod_dim_int(
    TensorRef self, int64_t dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::prod_dim_int::call(self.get(), dim, keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_prod_int_out(
    TensorRef self, int64_t dim, bool keepdim, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"prod.int_out", out};
  Outputs outputs{"prod.int_out", {&out}, {self}};
  at::_ops::prod_int_out::call(self.get(), dim, keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// prod.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_prod_out(
    TensorRef self, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"prod.out", out};
  Outputs outputs{"prod.out", {&out}, {self}};
  at::_ops::prod_out::call(self.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
