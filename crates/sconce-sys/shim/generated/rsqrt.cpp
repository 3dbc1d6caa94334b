// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// rsqrt(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_rsqrt(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::rsqrt::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// rsqrt_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rsqrt_(TensorMut self, Results<>*) try {
  Written written_self{"rsqrt_", self};
  at::_ops::rsqrt_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rsqrt_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"rsqrt.out", out};
  Outputs outputs{"rsqrt.out", {&out}, {self}};
  at::_ops::rsqrt_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
