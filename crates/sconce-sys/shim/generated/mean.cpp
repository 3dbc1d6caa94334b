// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_mean(
    TensorRef self, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::mean::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_mean_dim(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::mean_dim::call(self.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mean_dtype_out(
    TensorRef self, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"mean.dtype_out", out};
  Outputs outputs{"mean.dtype_out", {&out}, {self}};
  at::_ops::mean_dtype_out::call(self.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mean_out(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"mean.out", out};
  Outputs outputs{"mean.out", {&out}, {self}};
  at::_ops::mean_out::call(self.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
