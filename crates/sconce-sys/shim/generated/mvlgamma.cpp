// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mvlgamma(Tensor self, int p) -> Tensor
SCONCE_EXPORT Status sconce_op_mvlgamma(
    TensorRef self, int64_t p, Results<at::Tensor>* results) try {
  put(results, at::_ops::mvlgamma::call(self.get(), p));
  return ok;
}
SCONCE_CATCH(self)

// mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mvlgamma_(TensorMut self, int64_t p, Results<>*) try {
  Written written_self{"mvlgamma_", self};
  at::_ops::mvlgamma_::call(self.get(), p);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mvlgamma_out(
    TensorRef self, int64_t p, TensorMut out, Results<>*) try {
  Written written_out{"mvlgamma.out", out};
  Outputs outputs{"mvlgamma.out", {&out}, {self}};
  at::_ops::mvlgamma_out::call(self.get(), p, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
