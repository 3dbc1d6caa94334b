// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// exponential(Tensor self, float lambd=1, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_exponential(
    TensorRef input, double lambd, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::exponential::call(input.get(), lambd, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_exponential_(
    TensorMut self, double lambd, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"exponential_", self};
  at::_ops::exponential_::call(self.get(), lambd, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// exponential.out(Tensor self, float lambd=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_exponential_out(
    TensorRef input, double lambd, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::exponential_out::call(input.get(), lambd, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
