// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_mode(
    TensorRef self, int64_t dim, bool keepdim, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::mode::call(self.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mode_values(
    TensorRef self, int64_t dim, bool keepdim, TensorMut values, TensorMut indices,
    Results<>*) try {
  Written written_values{"mode.values", values};
  Written written_indices{"mode.values", indices};
  Outputs outputs{"mode.values", {&values, &indices}, {self}};
  at::_ops::mode_values::call(self.get(), dim, keepdim, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

}  // namespace sconce
