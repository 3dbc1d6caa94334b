// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// igamma(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_igamma(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::igamma::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_igamma_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"igamma_", self};
  at::_ops::igamma_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_igamma_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"igamma.out", out};
  Outputs outputs{"igamma.out", {&out}, {self, other}};
  at::_ops::igamma_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
