// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// acosh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_acosh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::acosh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// acosh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_acosh_(TensorMut self, Results<>*) try {
  Written written_self{"acosh_", self};
  at::_ops::acosh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_acosh_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"acosh.out", out};
  Outputs outputs{"acosh.out", {&out}, {self}};
  at::_ops::acosh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
