// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_unbind_int(
    TensorRef self, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unbind_int::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// unbind_copy.int(Tensor self, int dim=0) -> Tensor[]
SCONCE_EXPORT Status sconce_op_unbind_copy_int(
    TensorRef self, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unbind_copy_int::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unbind_copy_int_out(
    TensorRef self, int64_t dim, Tensors out, Results<>*) try {
  WrittenList written_out{"unbind_copy.int_out", out};
  at::_ops::unbind_copy_int_out::call(self.get(), dim, out.get());
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
