// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_narrow(
    TensorRef self, int64_t dim, int64_t start, int64_t length, Results<at::Tensor>* results) try {
  put(results, at::_ops::narrow::call(self.get(), dim, start, length));
  return ok;
}
SCONCE_CATCH(self)

// narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_narrow_Tensor(
    TensorRef self, int64_t dim, TensorRef start, int64_t length,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::narrow_Tensor::call(self.get(), dim, start.get(), length));
  return ok;
}
SCONCE_CATCH(self, start)

// narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor
SCONCE_EXPORT Status sconce_op_narrow_copy(
    TensorRef self, int64_t dim, int64_t start, int64_t length, Results<at::Tensor>* results) try {
  put(results, at::_ops::narrow_copy::call(self.get(), dim, start, length));
  return ok;
}
SCONCE_CATCH(self)

// narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_narrow_copy_out(
    TensorRef self, int64_t dim, int64_t start, int64_t length, TensorMut out, Results<>*) try {
  Written written_out{"narrow_copy.out", out};
  Outputs outputs{"narrow_copy.out", {&out}, {self}};
  at::_ops::narrow_copy_out::call(self.get(), dim, start, length, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
