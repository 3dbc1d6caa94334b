// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_tensor_split_indices(
    TensorRef self, Ints indices, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::tensor_split_indices::call(self.get(), symbolic(indices), dim));
  return ok;
}
SCONCE_CATCH(self)

// tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_tensor_split_sections(
    TensorRef self, int64_t sections, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::tensor_split_sections::call(self.get(), sections, dim));
  return ok;
}
SCONCE_CATCH(self)

// tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_tensor_split_tensor_indices_or_sections(
    TensorRef self, TensorRef tensor_indices_or_sections, int64_t dim,
    Results<std::vector<at::Tensor>>* results) try {
  guard::on_host guard_0{tensor_indices_or_sections};
  put(results, at::_ops::tensor_split_tensor_indices_or_sections::call(
      self.get(), tensor_indices_or_sections.get(), dim));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, tensor_indices_or_sections)

}  // namespace sconce
