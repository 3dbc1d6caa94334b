// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _standard_gamma(Tensor self, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op__standard_gamma(
    TensorRef self, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::_standard_gamma::call(self.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// _standard_gamma.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__standard_gamma_out(
    TensorRef self, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"_standard_gamma.out", out};
  Outputs outputs{"_standard_gamma.out", {&out}, {self}};
  at::_ops::_standard_gamma_out::call(self.get(), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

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
