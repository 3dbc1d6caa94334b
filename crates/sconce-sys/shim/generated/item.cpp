// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// item(Tensor self) -> Scalar
SCONCE_EXPORT Status sconce_op_item(TensorRef self, Results<at::Scalar>* results) try {
  guard::handed_to_rust guard_0{self};
  put(results, at::_ops::item::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
