// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_cummax(
    TensorRef self, int64_t dim, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::cummax::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cummax_out(
    TensorRef self, int64_t dim, TensorMut values, TensorMut indices, Results<>*) try {
  Written written_values{"cummax.out", values};
  Written written_indices{"cummax.out", indices};
  Outputs outputs{"cummax.out", {&values, &indices}, {self}};
  at::_ops::cummax_out::call(self.get(), dim, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

// _cummax_helper(Tensor self, Tensor(a!) values, Tensor(b!) indices, int dim) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cummax_helper(
    TensorRef input, TensorMut values, TensorMut indices, int64_t dim, Results<>*) try {
  at::_ops::_cummax_helper::call(input.get(), values.get(), indices.get(), dim);
  return ok;
}
SCONCE_CATCH(input, values, indices)

}  // namespace sconce
