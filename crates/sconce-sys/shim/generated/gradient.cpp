// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_array(
    TensorRef self, Ints dim, int64_t edge_order, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_array::call(self.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self)

// gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_scalararray(
    TensorRef self, Scalar spacing, Ints dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_scalararray::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self)

// gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_scalarint(
    TensorRef self, Maybe<Scalar> spacing, Maybe<int64_t> dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_scalarint::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self)

// gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_scalarrayarray(
    TensorRef self, Scalars spacing, Ints dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_scalarrayarray::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self)

// gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_scalarrayint(
    TensorRef self, Scalars spacing, Maybe<int64_t> dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_scalarrayint::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self)

// gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_tensorarray(
    TensorRef self, Tensors spacing, Ints dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_tensorarray::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self, spacing)

// gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_tensorarrayint(
    TensorRef self, Tensors spacing, Maybe<int64_t> dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_tensorarrayint::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self, spacing)

}  // namespace sconce
