// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// retain_grad(Tensor(a!) self) -> ()
SCONCE_EXPORT Status sconce_op_retain_grad(TensorMut self, Results<>*) try {
  Written written_self{"retain_grad", self};
  guard::retained guard_0{self};
  at::_ops::retain_grad::call(self.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
