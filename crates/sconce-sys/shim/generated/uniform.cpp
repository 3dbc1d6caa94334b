// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// uniform(Tensor self, float from=0, float to=1, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_uniform(
    TensorRef input, double from, double to, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::uniform::call(input.get(), from, to, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_uniform_(
    TensorMut self, double from, double to, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"uniform_", self};
  at::_ops::uniform_::call(self.get(), from, to, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// uniform.out(Tensor self, float from=0, float to=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_uniform_out(
    TensorRef input, double from, double to, Maybe<Generator> generator, TensorMut out,
    Results<>*) try {
  at::_ops::uniform_out::call(input.get(), from, to, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
