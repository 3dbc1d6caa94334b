// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _fw_primal(Tensor(a) self, int level) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fw_primal(
    TensorRef input, int64_t level, Results<at::Tensor>* results) try {
  put(results, at::_ops::_fw_primal::call(input.get(), level));
  return ok;
}
SCONCE_CATCH(input)

// _fw_primal_copy(Tensor self, int level) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fw_primal_copy(
    TensorRef input, int64_t level, Results<at::Tensor>* results) try {
  put(results, at::_ops::_fw_primal_copy::call(input.get(), level));
  return ok;
}
SCONCE_CATCH(input)

// _fw_primal_copy.out(Tensor self, int level, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fw_primal_copy_out(
    TensorRef input, int64_t level, TensorMut out, Results<>*) try {
  at::_ops::_fw_primal_copy_out::call(input.get(), level, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
