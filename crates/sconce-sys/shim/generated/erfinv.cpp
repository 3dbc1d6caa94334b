// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// erfinv(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_erfinv(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::erfinv::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// erfinv_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_erfinv_(TensorMut self, Results<>*) try {
  Written written_self{"erfinv_", self};
  at::_ops::erfinv_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_erfinv_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"erfinv.out", out};
  Outputs outputs{"erfinv.out", {&out}, {self}};
  at::_ops::erfinv_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
