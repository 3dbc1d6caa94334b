// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addmm(
    TensorRef self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  check::mkldnn_transpose(mat1.get());
  check::mkldnn_transpose(mat2.get());
  put(results, at::_ops::addmm::call(self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, mat1, mat2)

// addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addmm_dtype(
    TensorRef self, TensorRef mat1, TensorRef mat2, DType out_dtype, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::addmm_dtype::call(
      self.get(), mat1.get(), mat2.get(), out_dtype.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, mat1, mat2)

// addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addmm_(
    TensorMut self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, Results<>*) try {
  check::sparse_accumulator(self.get(), mat1.get());
  Written written_self{"addmm_", self};
  at::_ops::addmm_::call(self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, mat1, mat2)

// addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addmm_dtype_out(
    TensorRef self, TensorRef mat1, TensorRef mat2, DType out_dtype, Scalar beta, Scalar alpha,
    TensorMut out, Results<>*) try {
  Written written_out{"addmm.dtype_out", out};
  Outputs outputs{"addmm.dtype_out", {&out}, {self, mat1, mat2}};
  at::_ops::addmm_dtype_out::call(
      self.get(), mat1.get(), mat2.get(), out_dtype.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat1, mat2, out)

// addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addmm_out(
    TensorRef self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  check::mkldnn_transpose(mat1.get());
  check::mkldnn_transpose(mat2.get());
  Written written_out{"addmm.out", out};
  Outputs outputs{"addmm.out", {&out}, {self, mat1, mat2}};
  at::_ops::addmm_out::call(
      self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat1, mat2, out)

// _addmm_activation(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__addmm_activation(
    TensorRef input, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, bool use_gelu,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_addmm_activation::call(
      input.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(), use_gelu));
  return ok;
}
SCONCE_CATCH(input, mat1, mat2)

// _addmm_activation.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__addmm_activation_out(
    TensorRef input, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, bool use_gelu,
    TensorMut out, Results<>*) try {
  at::_ops::_addmm_activation_out::call(
      input.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(), use_gelu, out.get());
  return ok;
}
SCONCE_CATCH(input, mat1, mat2, out)

}  // namespace sconce
