// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// column_stack(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_column_stack(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::column_stack::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_column_stack_out(
    Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"column_stack.out", out};
  Outputs outputs{"column_stack.out", {&out}, {tensors}};
  at::_ops::column_stack_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

}  // namespace sconce
