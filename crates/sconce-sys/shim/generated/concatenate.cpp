// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// concatenate(Tensor[] tensors, int dim=0) -> Tensor
SCONCE_EXPORT Status sconce_op_concatenate(
    Tensors tensors, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::concatenate::call(tensors.get(), dim));
  return ok;
}
SCONCE_CATCH(tensors)

// concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_concatenate_out(
    Tensors tensors, int64_t dim, TensorMut out, Results<>*) try {
  check::quantized_cat(tensors.get(), out.get());
  check::apart(out.get(), tensors.get());
  Written written_out{"concatenate.out", out};
  Outputs outputs{"concatenate.out", {&out}, {tensors}};
  at::_ops::concatenate_out::call(tensors.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

}  // namespace sconce
