// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// tile(Tensor self, SymInt[] dims) -> Tensor
SCONCE_EXPORT Status sconce_op_tile(TensorRef self, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::tile::call(self.get(), symbolic(dims)));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
