// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sinc(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sinc(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sinc::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sinc_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sinc_(TensorMut self, Results<>*) try {
  Written written_self{"sinc_", self};
  at::_ops::sinc_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sinc_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sinc.out", out};
  Outputs outputs{"sinc.out", {&out}, {self}};
  at::_ops::sinc_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
