// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _propagate_xla_data(Tensor input, Tensor output) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__propagate_xla_data(
    TensorRef input, TensorRef output, Results<>*) try {
  at::_ops::_propagate_xla_data::call(input.get(), output.get());
  return ok;
}
SCONCE_CATCH(input, output)

}  // namespace sconce
