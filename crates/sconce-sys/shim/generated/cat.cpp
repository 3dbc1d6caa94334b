// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cat(Tensor[] tensors, int dim=0) -> Tensor
SCONCE_EXPORT Status sconce_op_cat(
    Tensors tensors, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::cat::call(tensors.get(), dim));
  return ok;
}
SCONCE_CATCH(tensors)

// cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cat_out(
    Tensors tensors, int64_t dim, TensorMut out, Results<>*) try {
  check::quantized_cat(tensors.get(), out.get());
  check::apart(out.get(), tensors.get());
  Written written_out{"cat.out", out};
  Outputs outputs{"cat.out", {&out}, {tensors}};
  at::_ops::cat_out::call(tensors.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

}  // namespace sconce
