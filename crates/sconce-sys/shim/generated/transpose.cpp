// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_transpose_int(
    TensorRef self, int64_t dim0, int64_t dim1, Results<at::Tensor>* results) try {
  put(results, at::_ops::transpose_int::call(self.get(), dim0, dim1));
  return ok;
}
SCONCE_CATCH(self)

// transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_transpose_(
    TensorMut self, int64_t dim0, int64_t dim1, Results<>*) try {
  Written written_self{"transpose_", self};
  at::_ops::transpose_::call(self.get(), dim0, dim1);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor
SCONCE_EXPORT Status sconce_op_transpose_copy_int(
    TensorRef self, int64_t dim0, int64_t dim1, Results<at::Tensor>* results) try {
  put(results, at::_ops::transpose_copy_int::call(self.get(), dim0, dim1));
  return ok;
}
SCONCE_CATCH(self)

// transpose_copy.int_out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_transpose_copy_int_out(
    TensorRef self, int64_t dim0, int64_t dim1, TensorMut out, Results<>*) try {
  Written written_out{"transpose_copy.int_out", out};
  Outputs outputs{"transpose_copy.int_out", {&out}, {self}};
  at::_ops::transpose_copy_int_out::call(self.get(), dim0, dim1, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
