// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// fix(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_fix(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::fix::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// fix_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fix_(TensorMut self, Results<>*) try {
  Written written_self{"fix_", self};
  at::_ops::fix_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fix_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"fix.out", out};
  Outputs outputs{"fix.out", {&out}, {self}};
  at::_ops::fix_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
