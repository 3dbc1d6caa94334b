// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// arcsinh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arcsinh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arcsinh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arcsinh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arcsinh_(TensorMut self, Results<>*) try {
  Written written_self{"arcsinh_", self};
  at::_ops::arcsinh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_arcsinh_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arcsinh.out", out};
  Outputs outputs{"arcsinh.out", {&out}, {self}};
  at::_ops::arcsinh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
