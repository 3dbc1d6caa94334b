// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _nnpack_available() -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nnpack_available(Results<bool>* results) try {
  put(results, at::_ops::_nnpack_available::call());
  return ok;
}
SCONCE_CATCH()

// _nnpack_spatial_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nnpack_spatial_convolution(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nnpack_spatial_convolution::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _nnpack_spatial_convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nnpack_spatial_convolution_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    TensorMut out, Results<>*) try {
  at::_ops::_nnpack_spatial_convolution_out::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

}  // namespace sconce
