// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// median(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_median(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::median::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_median_dim(
    TensorRef self, int64_t dim, bool keepdim, Results<at::Tensor, at::Tensor>* results) try {
  check::not_expanded(self.get(), dim);
  put(results, at::_ops::median_dim::call(self.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_median_dim_values(
    TensorRef self, int64_t dim, bool keepdim, TensorMut values, TensorMut indices,
    Results<>*) try {
  check::not_expanded(self.get(), dim);
  Written written_values{"median.dim_values", values};
  Written written_indices{"median.dim_values", indices};
  Outputs outputs{"median.dim_values", {&values, &indices}, {self}};
  at::_ops::median_dim_values::call(self.get(), dim, keepdim, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

// median.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_median_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"median.out", out};
  Outputs outputs{"median.out", {&out}, {self}};
  at::_ops::median_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
