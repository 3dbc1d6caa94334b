// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _standard_gamma(Tensor self, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__standard_gamma(
    TensorRef input, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::_standard_gamma::call(input.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// _standard_gamma.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__standard_gamma_out(
    TensorRef input, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::_standard_gamma_out::call(input.get(), generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _standard_gamma_grad(Tensor self, Tensor output) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__standard_gamma_grad(
    TensorRef input, TensorRef output, Results<at::Tensor>* results) try {
  put(results, at::_ops::_standard_gamma_grad::call(input.get(), output.get()));
  return ok;
}
SCONCE_CATCH(input, output)

// _standard_gamma_grad.out(Tensor self, Tensor output, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__standard_gamma_grad_out(
    TensorRef input, TensorRef output, TensorMut out, Results<>*) try {
  at::_ops::_standard_gamma_grad_out::call(input.get(), output.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, output, out)

}  // namespace sconce
