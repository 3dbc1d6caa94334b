// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_contiguous(
    TensorRef self, MemoryFormat memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::contiguous::call(self.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
