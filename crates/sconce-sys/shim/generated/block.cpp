// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// block_diag(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_block_diag(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::block_diag::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// block_diag.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_block_diag_out(
    Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"block_diag.out", out};
  Outputs outputs{"block_diag.out", {&out}, {tensors}};
  at::_ops::block_diag_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

}  // namespace sconce
