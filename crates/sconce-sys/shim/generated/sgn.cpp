// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sgn(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sgn(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sgn::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sgn_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sgn_(TensorMut self, Results<>*) try {
  Written written_self{"sgn_", self};
  at::_ops::sgn_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sgn_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sgn.out", out};
  Outputs outputs{"sgn.out", {&out}, {self}};
  at::_ops::sgn_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
