// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_topk(
    TensorRef self, int64_t k, int64_t dim, bool largest, bool sorted,
    Results<at::Tensor, at::Tensor>* results) try {
  check::quantized_top(self.get(), k);
  put(results, at::_ops::topk::call(self.get(), k, dim, largest, sorted));
  return ok;
}
SCONCE_CATCH(self)

// topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_topk_values(
    TensorRef self, int64_t k, int64_t dim, bool largest, bool sorted, TensorMut values,
    TensorMut indices, Results<>*) try {
  check::quantized_top(self.get(), k);
  Written written_values{"topk.values", values};
  Written written_indices{"topk.values", indices};
  Outputs outputs{"topk.values", {&values, &indices}, {self}};
  at::_ops::topk_values::call(self.get(), k, dim, largest, sorted, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

}  // namespace sconce
