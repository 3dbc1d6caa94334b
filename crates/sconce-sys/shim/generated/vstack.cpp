// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// vstack(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_vstack(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::vstack::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_vstack_out(
    Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"vstack.out", out};
  Outputs outputs{"vstack.out", {&out}, {tensors}};
  at::_ops::vstack_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

}  // namespace sconce
