// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// frac(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_frac(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::frac::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// frac_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_frac_(TensorMut self, Results<>*) try {
  Written written_self{"frac_", self};
  at::_ops::frac_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_frac_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"frac.out", out};
  Outputs outputs{"frac.out", {&out}, {self}};
  at::_ops::frac_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
