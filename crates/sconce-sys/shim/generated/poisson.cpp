// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// poisson(Tensor self, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_poisson(
    TensorRef self, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::poisson::call(self.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// poisson.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_poisson_out(
    TensorRef self, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"poisson.out", out};
  Outputs outputs{"poisson.out", {&out}, {self}};
  at::_ops::poisson_out::call(self.get(), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_poisson_nll_loss(
    TensorRef self, TensorRef target, bool log_input, bool full, double eps, int64_t reduction,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  check::sparse_product(self.get(), target.get());
  put(results, at::_ops::poisson_nll_loss::call(
      self.get(), target.get(), log_input, full, eps, reduction));
  return ok;
}
SCONCE_CATCH(self, target)

}  // namespace sconce
