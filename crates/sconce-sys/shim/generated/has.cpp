// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _has_compatible_shallow_copy_type(Tensor self, Tensor from) -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__has_compatible_shallow_copy_type(
    TensorRef input, TensorRef from, Results<bool>* results) try {
  put(results, at::_ops::_has_compatible_shallow_copy_type::call(input.get(), from.get()));
  return ok;
}
SCONCE_CATCH(input, from)

// _has_same_storage_numel(Tensor self, Tensor other) -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__has_same_storage_numel(
    TensorRef input, TensorRef other, Results<bool>* results) try {
  put(results, at::_ops::_has_same_storage_numel::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

}  // namespace sconce
