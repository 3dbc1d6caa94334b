// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// trace(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_trace(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::trace::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// trace.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_trace_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"trace.out", out};
  Outputs outputs{"trace.out", {&out}, {self}};
  at::_ops::trace_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// trace_backward(Tensor grad, SymInt[] sizes) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_trace_backward(
    TensorRef grad, Ints sizes, Results<at::Tensor>* results) try {
  put(results, at::_ops::trace_backward::call(grad.get(), symbolic(sizes)));
  return ok;
}
SCONCE_CATCH(grad)

}  // namespace sconce
