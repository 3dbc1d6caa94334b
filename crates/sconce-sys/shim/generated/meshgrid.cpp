// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// meshgrid(Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op_meshgrid(
    Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::meshgrid::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]
SCONCE_EXPORT Status sconce_op_meshgrid_indexing(
    Tensors tensors, Str indexing, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::meshgrid_indexing::call(tensors.get(), indexing.get()));
  return ok;
}
SCONCE_CATCH(tensors)

}  // namespace sconce
