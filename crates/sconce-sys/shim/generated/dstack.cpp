// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// dstack(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_dstack(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::dstack::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_dstack_out(
    Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"dstack.out", out};
  Outputs outputs{"dstack.out", {&out}, {tensors}};
  at::_ops::dstack_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

}  // namespace sconce
