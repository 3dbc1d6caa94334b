// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor
SCONCE_EXPORT Status sconce_op_einsum(
    Str equation, Tensors tensors, Maybe<Ints> path, Results<at::Tensor>* results) try {
  put(results, at::_ops::einsum::call(equation.get(), tensors.get(), path.get()));
  return ok;
}
SCONCE_CATCH(tensors)

}  // namespace sconce
