// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// geqrf(Tensor self) -> (Tensor a, Tensor tau)
SCONCE_EXPORT Status sconce_op_geqrf(
    TensorRef self, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::geqrf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_geqrf_a(
    TensorRef self, TensorMut a, TensorMut tau, Results<>*) try {
  Written written_a{"geqrf.a", a};
  Written written_tau{"geqrf.a", tau};
  Outputs outputs{"geqrf.a", {&a, &tau}, {self}};
  at::_ops::geqrf_a::call(self.get(), a.get(), tau.get());
  outputs.finish();
  written_tau.finish();
  written_a.finish();
  return ok;
}
SCONCE_CATCH(self, a, tau)

}  // namespace sconce
