// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// data(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_data(TensorRef self, Results<at::Tensor>* results) try {
  guard::versioned guard_0{results, self};
  put(results, at::_ops::data::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
