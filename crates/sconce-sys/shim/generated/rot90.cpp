// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor
SCONCE_EXPORT Status sconce_op_rot90(
    TensorRef self, int64_t k, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::rot90::call(self.get(), k, dims.get()));
  return ok;
}
SCONCE_CATCH(self)

// rot90.out(Tensor self, int k=1, int[] dims=[0,1], *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rot90_out(
    TensorRef self, int64_t k, Ints dims, TensorMut out, Results<>*) try {
  Written written_out{"rot90.out", out};
  Outputs outputs{"rot90.out", {&out}, {self}};
  at::_ops::rot90_out::call(self.get(), k, dims.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
