// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cauchy(Tensor self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cauchy(
    TensorRef input, double median, double sigma, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::cauchy::call(input.get(), median, sigma, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cauchy_(
    TensorMut self, double median, double sigma, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"cauchy_", self};
  at::_ops::cauchy_::call(self.get(), median, sigma, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// cauchy.out(Tensor self, float median=0, float sigma=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cauchy_out(
    TensorRef input, double median, double sigma, Maybe<Generator> generator, TensorMut out,
    Results<>*) try {
  at::_ops::cauchy_out::call(input.get(), median, sigma, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
