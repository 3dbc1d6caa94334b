// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// square(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_square(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::square::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// square_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_square_(TensorMut self, Results<>*) try {
  Written written_self{"square_", self};
  at::_ops::square_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_square_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"square.out", out};
  Outputs outputs{"square.out", {&out}, {self}};
  at::_ops::square_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
