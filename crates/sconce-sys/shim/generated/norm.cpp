// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// norm.Scalar(Tensor self, Scalar p=2) -> Tensor
SCONCE_EXPORT Status sconce_op_norm_Scalar(
    TensorRef self, Scalar p, Results<at::Tensor>* results) try {
  put(results, at::_ops::norm_Scalar::call(self.get(), p.get()));
  return ok;
}
SCONCE_CATCH(self)

// norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_norm_ScalarOpt_dim(
    TensorRef self, Maybe<Scalar> p, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::norm_ScalarOpt_dim::call(self.get(), p.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_norm_ScalarOpt_dim_dtype(
    TensorRef self, Maybe<Scalar> p, Ints dim, bool keepdim, DType dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::norm_ScalarOpt_dim_dtype::call(
      self.get(), p.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_norm_ScalarOpt_dtype(
    TensorRef self, Maybe<Scalar> p, DType dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::norm_ScalarOpt_dtype::call(self.get(), p.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// norm.ScalarOpt_dtype_out(Tensor self, Scalar? p, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_norm_ScalarOpt_dtype_out(
    TensorRef self, Maybe<Scalar> p, DType dtype, TensorMut out, Results<>*) try {
  Written written_out{"norm.ScalarOpt_dtype_out", out};
  Outputs outputs{"norm.ScalarOpt_dtype_out", {&out}, {self}};
  at::_ops::norm_ScalarOpt_dtype_out::call(self.get(), p.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// norm.Scalar_out(Tensor self, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_norm_Scalar_out(
    TensorRef self, Scalar p, TensorMut out, Results<>*) try {
  Written written_out{"norm.Scalar_out", out};
  Outputs outputs{"norm.Scalar_out", {&out}, {self}};
  at::_ops::norm_Scalar_out::call(self.get(), p.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_norm_dtype_out(
    TensorRef self, Maybe<Scalar> p, Ints dim, bool keepdim, DType dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"norm.dtype_out", out};
  Outputs outputs{"norm.dtype_out", {&out}, {self}};
  at::_ops::norm_dtype_out::call(self.get(), p.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_norm_out(
    TensorRef self, Maybe<Scalar> p, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"norm.out", out};
  Outputs outputs{"norm.out", {&out}, {self}};
  at::_ops::norm_out::call(self.get(), p.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor
SCONCE_EXPORT Status sconce_op_norm_except_dim(
    TensorRef self, int64_t pow, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::norm_except_dim::call(self.get(), pow, dim));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
