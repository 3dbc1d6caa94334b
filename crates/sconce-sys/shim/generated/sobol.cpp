// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _sobol_engine_draw(Tensor quasi, int n, Tensor sobolstate, int dimension, int num_generated, ScalarType? dtype) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sobol_engine_draw(
    TensorRef quasi, int64_t n, TensorRef sobolstate, int64_t dimension, int64_t num_generated,
    Maybe<DType> dtype, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_sobol_engine_draw::call(
      quasi.get(), n, sobolstate.get(), dimension, num_generated, dtype.get()));
  return ok;
}
SCONCE_CATCH(quasi, sobolstate)

// _sobol_engine_ff_(Tensor(a!) self, int n, Tensor sobolstate, int dimension, int num_generated) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sobol_engine_ff_(
    TensorMut input, int64_t n, TensorRef sobolstate, int64_t dimension, int64_t num_generated,
    Results<>*) try {
  at::_ops::_sobol_engine_ff_::call(input.get(), n, sobolstate.get(), dimension, num_generated);
  return ok;
}
SCONCE_CATCH(input, sobolstate)

// _sobol_engine_initialize_state_(Tensor(a!) self, int dimension) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sobol_engine_initialize_state_(
    TensorMut input, int64_t dimension, Results<>*) try {
  at::_ops::_sobol_engine_initialize_state_::call(input.get(), dimension);
  return ok;
}
SCONCE_CATCH(input)

// _sobol_engine_scramble_(Tensor(a!) self, Tensor ltm, int dimension) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sobol_engine_scramble_(
    TensorMut input, TensorRef ltm, int64_t dimension, Results<>*) try {
  at::_ops::_sobol_engine_scramble_::call(input.get(), ltm.get(), dimension);
  return ok;
}
SCONCE_CATCH(input, ltm)

}  // namespace sconce
