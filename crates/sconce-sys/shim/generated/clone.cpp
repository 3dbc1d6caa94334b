// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_clone(
    TensorRef self, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::clone::call(self.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// clone.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_clone_out(
    TensorRef self, Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  Written written_out{"clone.out", out};
  Outputs outputs{"clone.out", {&out}, {self}};
  at::_ops::clone_out::call(self.get(), memory_format.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
