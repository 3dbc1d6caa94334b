// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// bmm(Tensor self, Tensor mat2) -> Tensor
SCONCE_EXPORT Status sconce_op_bmm(
    TensorRef self, TensorRef mat2, Results<at::Tensor>* results) try {
  put(results, at::_ops::bmm::call(self.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

// bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_bmm_dtype(
    TensorRef self, TensorRef mat2, DType out_dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::bmm_dtype::call(self.get(), mat2.get(), out_dtype.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

// bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bmm_dtype_out(
    TensorRef self, TensorRef mat2, DType out_dtype, TensorMut out, Results<>*) try {
  Written written_out{"bmm.dtype_out", out};
  Outputs outputs{"bmm.dtype_out", {&out}, {self, mat2}};
  at::_ops::bmm_dtype_out::call(self.get(), mat2.get(), out_dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat2, out)

// bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bmm_out(
    TensorRef self, TensorRef mat2, TensorMut out, Results<>*) try {
  Written written_out{"bmm.out", out};
  Outputs outputs{"bmm.out", {&out}, {self, mat2}};
  at::_ops::bmm_out::call(self.get(), mat2.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat2, out)

}  // namespace sconce
