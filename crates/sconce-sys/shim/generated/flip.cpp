// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// flip(Tensor self, int[] dims) -> Tensor
SCONCE_EXPORT Status sconce_op_flip(TensorRef self, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::flip::call(self.get(), dims.get()));
  return ok;
}
SCONCE_CATCH(self)

// flip.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_flip_out(
    TensorRef self, Ints dims, TensorMut out, Results<>*) try {
  Written written_out{"flip.out", out};
  Outputs outputs{"flip.out", {&out}, {self}};
  at::_ops::flip_out::call(self.get(), dims.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
