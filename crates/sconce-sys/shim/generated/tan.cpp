// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// tan(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_tan(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::tan::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// tan_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tan_(TensorMut self, Results<>*) try {
  Written written_self{"tan_", self};
  at::_ops::tan_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_tan_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"tan.out", out};
  Outputs outputs{"tan.out", {&out}, {self}};
  at::_ops::tan_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
