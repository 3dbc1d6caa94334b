// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sample_dirichlet(
    TensorRef input, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sample_dirichlet::call(input.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sample_dirichlet.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sample_dirichlet_out(
    TensorRef input, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::_sample_dirichlet_out::call(input.get(), generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
