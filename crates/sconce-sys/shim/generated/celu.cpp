// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// celu(Tensor self, Scalar alpha=1.0) -> Tensor
SCONCE_EXPORT Status sconce_op_celu(
    TensorRef self, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::celu::call(self.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self)

// celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_celu_(TensorMut self, Scalar alpha, Results<>*) try {
  Written written_self{"celu_", self};
  at::_ops::celu_::call(self.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// celu.out(Tensor self, Scalar alpha=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_celu_out(
    TensorRef self, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"celu.out", out};
  Outputs outputs{"celu.out", {&out}, {self}};
  at::_ops::celu_out::call(self.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
