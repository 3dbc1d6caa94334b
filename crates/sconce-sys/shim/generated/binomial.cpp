// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_binomial(
    TensorRef self, TensorRef prob, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  check::trials(self.get());
  put(results, at::_ops::binomial::call(self.get(), prob.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(self, prob)

// binomial.out(Tensor count, Tensor prob, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_binomial_out(
    TensorRef self, TensorRef prob, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  check::trials(self.get());
  Written written_out{"binomial.out", out};
  Outputs outputs{"binomial.out", {&out}, {self, prob}};
  at::_ops::binomial_out::call(self.get(), prob.get(), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, prob, out)

}  // namespace sconce
