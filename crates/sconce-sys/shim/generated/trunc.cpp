// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// trunc(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_trunc(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::trunc::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// trunc_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_trunc_(TensorMut self, Results<>*) try {
  Written written_self{"trunc_", self};
  at::_ops::trunc_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_trunc_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"trunc.out", out};
  Outputs outputs{"trunc.out", {&out}, {self}};
  at::_ops::trunc_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
