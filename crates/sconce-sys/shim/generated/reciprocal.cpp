// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// reciprocal(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_reciprocal(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::reciprocal::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// reciprocal_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_reciprocal_(TensorMut self, Results<>*) try {
  Written written_self{"reciprocal_", self};
  at::_ops::reciprocal_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_reciprocal_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"reciprocal.out", out};
  Outputs outputs{"reciprocal.out", {&out}, {self}};
  at::_ops::reciprocal_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
