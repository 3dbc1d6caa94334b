// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op__sample_dirichlet(
    TensorRef self, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sample_dirichlet::call(self.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// _sample_dirichlet.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sample_dirichlet_out(
    TensorRef self, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"_sample_dirichlet.out", out};
  Outputs outputs{"_sample_dirichlet.out", {&out}, {self}};
  at::_ops::_sample_dirichlet_out::call(self.get(), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
