// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sin(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sin(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sin::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sin_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sin_(TensorMut self, Results<>*) try {
  Written written_self{"sin_", self};
  at::_ops::sin_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sin_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sin.out", out};
  Outputs outputs{"sin.out", {&out}, {self}};
  at::_ops::sin_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
