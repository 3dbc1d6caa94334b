// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// lgamma(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_lgamma(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::lgamma::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// lgamma_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lgamma_(TensorMut self, Results<>*) try {
  Written written_self{"lgamma_", self};
  at::_ops::lgamma_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lgamma_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"lgamma.out", out};
  Outputs outputs{"lgamma.out", {&out}, {self}};
  at::_ops::lgamma_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
