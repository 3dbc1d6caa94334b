// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// igammac(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_igammac(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::igammac::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_igammac_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"igammac_", self};
  at::_ops::igammac_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_igammac_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"igammac.out", out};
  Outputs outputs{"igammac.out", {&out}, {self, other}};
  at::_ops::igammac_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
