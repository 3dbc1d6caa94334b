// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// exp2(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_exp2(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::exp2::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// exp2_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_exp2_(TensorMut self, Results<>*) try {
  Written written_self{"exp2_", self};
  at::_ops::exp2_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_exp2_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"exp2.out", out};
  Outputs outputs{"exp2.out", {&out}, {self}};
  at::_ops::exp2_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
