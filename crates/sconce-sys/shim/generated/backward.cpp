// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _backward(Tensor self, Tensor[] inputs, Tensor? gradient=None, bool? retain_graph=None, bool create_graph=False) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__backward(
    TensorRef input, Tensors inputs, Maybe<TensorRef> gradient, Maybe<bool> retain_graph,
    bool create_graph, Results<>*) try {
  at::_ops::_backward::call(
      input.get(), inputs.get(), gradient.get(), retain_graph.get(), create_graph);
  return ok;
}
SCONCE_CATCH(input, inputs, gradient)

}  // namespace sconce
