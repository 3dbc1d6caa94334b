// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// lcm(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_lcm(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  check::lcm(self.get(), other.get());
  put(results, at::_ops::lcm::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lcm_(TensorMut self, TensorRef other, Results<>*) try {
  check::lcm(self.get(), other.get());
  Written written_self{"lcm_", self};
  at::_ops::lcm_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lcm_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  check::lcm(self.get(), other.get());
  Written written_out{"lcm.out", out};
  Outputs outputs{"lcm.out", {&out}, {self, other}};
  at::_ops::lcm_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
