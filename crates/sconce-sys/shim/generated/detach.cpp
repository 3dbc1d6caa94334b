// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// detach(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_detach(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::detach::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// detach_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_detach_(TensorMut self, Results<>*) try {
  Written written_self{"detach_", self};
  at::_ops::detach_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// detach_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_detach_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::detach_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// detach_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_detach_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"detach_copy.out", out};
  Outputs outputs{"detach_copy.out", {&out}, {self}};
  at::_ops::detach_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
