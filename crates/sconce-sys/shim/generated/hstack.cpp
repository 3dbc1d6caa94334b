// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// hstack(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_hstack(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::hstack::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hstack_out(
    Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"hstack.out", out};
  Outputs outputs{"hstack.out", {&out}, {tensors}};
  at::_ops::hstack_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

}  // namespace sconce
