// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _mixed_dtypes_linear(Tensor input, Tensor weight, Tensor scale, *, Tensor? bias=None, str? activation=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__mixed_dtypes_linear(
    TensorRef input, TensorRef weight, TensorRef scale, Maybe<TensorRef> bias,
    Maybe<Str> activation, Results<at::Tensor>* results) try {
  put(results, at::_ops::_mixed_dtypes_linear::call(
      input.get(), weight.get(), scale.get(), bias.get(), activation.get()));
  return ok;
}
SCONCE_CATCH(input, weight, scale, bias)

}  // namespace sconce
