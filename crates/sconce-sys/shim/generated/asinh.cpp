// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// asinh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_asinh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::asinh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// asinh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_asinh_(TensorMut self, Results<>*) try {
  Written written_self{"asinh_", self};
  at::_ops::asinh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_asinh_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"asinh.out", out};
  Outputs outputs{"asinh.out", {&out}, {self}};
  at::_ops::asinh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
