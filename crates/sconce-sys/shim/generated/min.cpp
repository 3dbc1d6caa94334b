// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// min(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_min(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::min::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_min_dim(
    TensorRef self, int64_t dim, bool keepdim, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::min_dim::call(self.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// min.other(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_min_other(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::min_other::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!) min_indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_min_dim_min(
    TensorRef self, int64_t dim, bool keepdim, TensorMut min, TensorMut min_indices,
    Results<>*) try {
  Written written_min{"min.dim_min", min};
  Written written_min_indices{"min.dim_min", min_indices};
  Outputs outputs{"min.dim_min", {&min, &min_indices}, {self}};
  at::_ops::min_dim_min::call(self.get(), dim, keepdim, min.get(), min_indices.get());
  outputs.finish();
  written_min_indices.finish();
  written_min.finish();
  return ok;
}
SCONCE_CATCH(self, min, min_indices)

// min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_min_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"min.out", out};
  Outputs outputs{"min.out", {&out}, {self, other}};
  at::_ops::min_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_min_unary_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"min.unary_out", out};
  Outputs outputs{"min.unary_out", {&out}, {self}};
  at::_ops::min_unary_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
