// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// ceil(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_ceil(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::ceil::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// ceil_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ceil_(TensorMut self, Results<>*) try {
  Written written_self{"ceil_", self};
  at::_ops::ceil_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_ceil_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"ceil.out", out};
  Outputs outputs{"ceil.out", {&out}, {self}};
  at::_ops::ceil_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
