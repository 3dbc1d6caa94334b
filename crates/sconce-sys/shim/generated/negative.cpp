// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// negative(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_negative(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::negative::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// negative_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_negative_(TensorMut self, Results<>*) try {
  Written written_self{"negative_", self};
  at::_ops::negative_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_negative_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"negative.out", out};
  Outputs outputs{"negative.out", {&out}, {self}};
  at::_ops::negative_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
