// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// absolute(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_absolute(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::absolute::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// absolute_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_absolute_(TensorMut self, Results<>*) try {
  Written written_self{"absolute_", self};
  at::_ops::absolute_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_absolute_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"absolute.out", out};
  Outputs outputs{"absolute.out", {&out}, {self}};
  at::_ops::absolute_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
