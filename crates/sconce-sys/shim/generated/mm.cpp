// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mm(Tensor self, Tensor mat2) -> Tensor
SCONCE_EXPORT Status sconce_op_mm(
    TensorRef self, TensorRef mat2, Results<at::Tensor>* results) try {
  put(results, at::_ops::mm::call(self.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

// mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_mm_dtype(
    TensorRef self, TensorRef mat2, DType out_dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::mm_dtype::call(self.get(), mat2.get(), out_dtype.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

// mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mm_dtype_out(
    TensorRef self, TensorRef mat2, DType out_dtype, TensorMut out, Results<>*) try {
  Written written_out{"mm.dtype_out", out};
  Outputs outputs{"mm.dtype_out", {&out}, {self, mat2}};
  at::_ops::mm_dtype_out::call(self.get(), mat2.get(), out_dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat2, out)

// mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mm_out(
    TensorRef self, TensorRef mat2, TensorMut out, Results<>*) try {
  Written written_out{"mm.out", out};
  Outputs outputs{"mm.out", {&out}, {self, mat2}};
  at::_ops::mm_out::call(self.get(), mat2.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat2, out)

}  // namespace sconce
