// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// atanh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_atanh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::atanh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// atanh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_atanh_(TensorMut self, Results<>*) try {
  Written written_self{"atanh_", self};
  at::_ops::atanh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_atanh_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"atanh.out", out};
  Outputs outputs{"atanh.out", {&out}, {self}};
  at::_ops::atanh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
