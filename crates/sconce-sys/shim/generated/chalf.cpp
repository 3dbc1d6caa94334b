// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_chalf(
    TensorRef self, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::chalf::call(self.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
