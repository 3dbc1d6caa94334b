// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _compute_linear_combination(Tensor input, Tensor coefficients) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__compute_linear_combination(
    TensorRef input, TensorRef coefficients, Results<at::Tensor>* results) try {
  put(results, at::_ops::_compute_linear_combination::call(input.get(), coefficients.get()));
  return ok;
}
SCONCE_CATCH(input, coefficients)

// _compute_linear_combination.out(Tensor input, Tensor coefficients, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__compute_linear_combination_out(
    TensorRef input, TensorRef coefficients, TensorMut out, Results<>*) try {
  at::_ops::_compute_linear_combination_out::call(input.get(), coefficients.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, coefficients, out)

}  // namespace sconce
