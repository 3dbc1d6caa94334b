// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_multinomial(
    TensorRef self, int64_t num_samples, bool replacement, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::multinomial::call(self.get(), num_samples, replacement, generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_multinomial_out(
    TensorRef self, int64_t num_samples, bool replacement, Maybe<Generator> generator,
    TensorMut out, Results<>*) try {
  Written written_out{"multinomial.out", out};
  Outputs outputs{"multinomial.out", {&out}, {self}};
  at::_ops::multinomial_out::call(
      self.get(), num_samples, replacement, generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
