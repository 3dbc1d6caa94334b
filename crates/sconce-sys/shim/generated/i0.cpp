// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// i0(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_i0(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::i0::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// i0_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_i0_(TensorMut self, Results<>*) try {
  Written written_self{"i0_", self};
  at::_ops::i0_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_i0_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"i0.out", out};
  Outputs outputs{"i0.out", {&out}, {self}};
  at::_ops::i0_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
