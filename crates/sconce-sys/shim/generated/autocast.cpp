// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _autocast_to_full_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__autocast_to_full_precision(
    TensorRef input, bool cuda_enabled, bool cpu_enabled, Results<at::Tensor>* results) try {
  put(results, at::_ops::_autocast_to_full_precision::call(
      input.get(), cuda_enabled, cpu_enabled));
  return ok;
}
SCONCE_CATCH(input)

// _autocast_to_reduced_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled, ScalarType cuda_dtype, ScalarType cpu_dtype) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__autocast_to_reduced_precision(
    TensorRef input, bool cuda_enabled, bool cpu_enabled, DType cuda_dtype, DType cpu_dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_autocast_to_reduced_precision::call(
      input.get(), cuda_enabled, cpu_enabled, cuda_dtype.get(), cpu_dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
