// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// gcd(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_gcd(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::gcd::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gcd_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"gcd_", self};
  at::_ops::gcd_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_gcd_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"gcd.out", out};
  Outputs outputs{"gcd.out", {&out}, {self, other}};
  at::_ops::gcd_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
