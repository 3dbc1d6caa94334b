// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// erf(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_erf(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::erf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// erf_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_erf_(TensorMut self, Results<>*) try {
  Written written_self{"erf_", self};
  at::_ops::erf_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_erf_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"erf.out", out};
  Outputs outputs{"erf.out", {&out}, {self}};
  at::_ops::erf_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
