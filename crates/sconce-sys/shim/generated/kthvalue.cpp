// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_kthvalue(
    TensorRef self, int64_t k, int64_t dim, bool keepdim,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::kthvalue::call(self.get(), k, dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_kthvalue_values(
    TensorRef self, int64_t k, int64_t dim, bool keepdim, TensorMut values, TensorMut indices,
    Results<>*) try {
  check::apart(values.get(), self.get());
  Written written_values{"kthvalue.values", values};
  Written written_indices{"kthvalue.values", indices};
  Outputs outputs{"kthvalue.values", {&values, &indices}, {self}};
  at::_ops::kthvalue_values::call(self.get(), k, dim, keepdim, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

}  // namespace sconce
