// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sign(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sign(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sign::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sign_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sign_(TensorMut self, Results<>*) try {
  Written written_self{"sign_", self};
  at::_ops::sign_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sign_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sign.out", out};
  Outputs outputs{"sign.out", {&out}, {self}};
  at::_ops::sign_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
