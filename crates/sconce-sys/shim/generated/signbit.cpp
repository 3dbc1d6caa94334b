// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// signbit(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_signbit(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::signbit::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_signbit_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"signbit.out", out};
  Outputs outputs{"signbit.out", {&out}, {self}};
  at::_ops::signbit_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
