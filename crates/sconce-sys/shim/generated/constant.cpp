// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor
SCONCE_EXPORT Status sconce_op_constant_pad_nd(
    TensorRef self, Ints pad, Scalar value, Results<at::Tensor>* results) try {
  put(results, at::_ops::constant_pad_nd::call(self.get(), symbolic(pad), value.get()));
  return ok;
}
SCONCE_CATCH(self)

// constant_pad_nd.out(Tensor self, SymInt[] pad, Scalar value=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_constant_pad_nd_out(
    TensorRef self, Ints pad, Scalar value, TensorMut out, Results<>*) try {
  Written written_out{"constant_pad_nd.out", out};
  Outputs outputs{"constant_pad_nd.out", {&out}, {self}};
  at::_ops::constant_pad_nd_out::call(self.get(), symbolic(pad), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
