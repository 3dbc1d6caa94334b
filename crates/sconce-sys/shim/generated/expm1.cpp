// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// expm1(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_expm1(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::expm1::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// expm1_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_expm1_(TensorMut self, Results<>*) try {
  Written written_self{"expm1_", self};
  at::_ops::expm1_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_expm1_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"expm1.out", out};
  Outputs outputs{"expm1.out", {&out}, {self}};
  at::_ops::expm1_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
