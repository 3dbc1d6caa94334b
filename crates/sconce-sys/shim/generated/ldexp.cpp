// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// ldexp.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_ldexp_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  guard::cleared guard_0{};
  put(results, at::_ops::ldexp_Tensor::call(self.get(), other.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ldexp_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"ldexp_", self};
  guard::cleared guard_0{};
  at::_ops::ldexp_::call(self.get(), other.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_ldexp_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"ldexp.out", out};
  guard::cleared guard_0{};
  Outputs outputs{"ldexp.out", {&out}, {self, other}};
  at::_ops::ldexp_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
