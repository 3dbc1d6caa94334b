// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// digamma(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_digamma(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::digamma::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// digamma_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_digamma_(TensorMut self, Results<>*) try {
  Written written_self{"digamma_", self};
  at::_ops::digamma_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_digamma_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"digamma.out", out};
  Outputs outputs{"digamma.out", {&out}, {self}};
  at::_ops::digamma_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
