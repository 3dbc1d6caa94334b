// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sinh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sinh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sinh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sinh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sinh_(TensorMut self, Results<>*) try {
  Written written_self{"sinh_", self};
  at::_ops::sinh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sinh_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sinh.out", out};
  Outputs outputs{"sinh.out", {&out}, {self}};
  at::_ops::sinh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
