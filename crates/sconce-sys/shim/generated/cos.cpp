// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cos(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_cos(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::cos::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// cos_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cos_(TensorMut self, Results<>*) try {
  Written written_self{"cos_", self};
  at::_ops::cos_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cos_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"cos.out", out};
  Outputs outputs{"cos.out", {&out}, {self}};
  at::_ops::cos_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
