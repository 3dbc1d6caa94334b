// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// hardswish(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_hardswish(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardswish::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// hardswish_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardswish_(TensorMut self, Results<>*) try {
  Written written_self{"hardswish_", self};
  at::_ops::hardswish_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardswish_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"hardswish.out", out};
  Outputs outputs{"hardswish.out", {&out}, {self}};
  at::_ops::hardswish_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// hardswish_backward(Tensor grad_output, Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardswish_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardswish_backward::call(grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// hardswish_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hardswish_backward_out(
    TensorRef grad_output, TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::hardswish_backward_out::call(grad_output.get(), input.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, out)

}  // namespace sconce
