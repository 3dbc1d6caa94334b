// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_sort_stable(
    TensorRef self, Maybe<bool> stable, int64_t dim, bool descending,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::sort_stable::call(self.get(), stable.get(), dim, descending));
  return ok;
}
SCONCE_CATCH(self)

// sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sort_values_stable(
    TensorRef self, Maybe<bool> stable, int64_t dim, bool descending, TensorMut values,
    TensorMut indices, Results<>*) try {
  Written written_values{"sort.values_stable", values};
  Written written_indices{"sort.values_stable", indices};
  Outputs outputs{"sort.values_stable", {&values, &indices}, {self}};
  at::_ops::sort_values_stable::call(
      self.get(), stable.get(), dim, descending, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

}  // namespace sconce
