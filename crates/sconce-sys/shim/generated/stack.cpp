// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _stack(Tensor[] tensors, int dim=0) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__stack(
    Tensors tensors, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_stack::call(tensors.get(), dim));
  return ok;
}
SCONCE_CATCH(tensors)

// _stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__stack_out(
    Tensors tensors, int64_t dim, TensorMut out, Results<>*) try {
  at::_ops::_stack_out::call(tensors.get(), dim, out.get());
  return ok;
}
SCONCE_CATCH(tensors, out)

// stack(Tensor[] tensors, int dim=0) -> Tensor
SCONCE_EXPORT Status sconce_op_stack(
    Tensors tensors, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::stack::call(tensors.get(), dim));
  return ok;
}
SCONCE_CATCH(tensors)

// stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_stack_out(
    Tensors tensors, int64_t dim, TensorMut out, Results<>*) try {
  Written written_out{"stack.out", out};
  Outputs outputs{"stack.out", {&out}, {tensors}};
  at::_ops::stack_out::call(tensors.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

}  // namespace sconce
