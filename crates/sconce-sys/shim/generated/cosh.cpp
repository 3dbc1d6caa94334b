// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cosh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_cosh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::cosh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// cosh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cosh_(TensorMut self, Results<>*) try {
  Written written_self{"cosh_", self};
  at::_ops::cosh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cosh_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"cosh.out", out};
  Outputs outputs{"cosh.out", {&out}, {self}};
  at::_ops::cosh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
