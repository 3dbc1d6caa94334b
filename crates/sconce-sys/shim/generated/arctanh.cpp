// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// arctanh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arctanh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arctanh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arctanh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arctanh_(TensorMut self, Results<>*) try {
  Written written_self{"arctanh_", self};
  at::_ops::arctanh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_arctanh_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arctanh.out", out};
  Outputs outputs{"arctanh.out", {&out}, {self}};
  at::_ops::arctanh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
