// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_cummin(
    TensorRef self, int64_t dim, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::cummin::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cummin_out(
    TensorRef self, int64_t dim, TensorMut values, TensorMut indices, Results<>*) try {
  Written written_values{"cummin.out", values};
  Written written_indices{"cummin.out", indices};
  Outputs outputs{"cummin.out", {&values, &indices}, {self}};
  at::_ops::cummin_out::call(self.get(), dim, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

// _cummin_helper(Tensor self, Tensor(a!) values, Tensor(b!) indices, int dim) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cummin_helper(
    TensorRef input, TensorMut values, TensorMut indices, int64_t dim, Results<>*) try {
  at::_ops::_cummin_helper::call(input.get(), values.get(), indices.get(), dim);
  return ok;
}
SCONCE_CATCH(input, values, indices)

}  // namespace sconce
