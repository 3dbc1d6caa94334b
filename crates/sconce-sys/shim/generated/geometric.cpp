// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// geometric(Tensor self, float p, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_geometric(
    TensorRef input, double p, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::geometric::call(input.get(), p, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_geometric_(
    TensorMut self, double p, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"geometric_", self};
  at::_ops::geometric_::call(self.get(), p, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// geometric.out(Tensor self, float p, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_geometric_out(
    TensorRef input, double p, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::geometric_out::call(input.get(), p, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
