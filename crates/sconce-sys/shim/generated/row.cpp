// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// row_indices(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_row_indices(TensorRef self, Results<at::Tensor>* results) try {
  guard::copied guard_0{results};
  put(results, at::_ops::row_indices::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// row_indices_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_row_indices_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::row_indices_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// row_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_row_indices_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"row_indices_copy.out", out};
  Outputs outputs{"row_indices_copy.out", {&out}, {self}};
  at::_ops::row_indices_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// row_stack(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_row_stack(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::row_stack::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_row_stack_out(
    Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"row_stack.out", out};
  Outputs outputs{"row_stack.out", {&out}, {tensors}};
  at::_ops::row_stack_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

}  // namespace sconce
