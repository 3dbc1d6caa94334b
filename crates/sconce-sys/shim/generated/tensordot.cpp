// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor
SCONCE_EXPORT Status sconce_op_tensordot(
    TensorRef self, TensorRef other, Ints dims_self, Ints dims_other,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::tensordot::call(
      self.get(), other.get(), dims_self.get(), dims_other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_tensordot_out(
    TensorRef self, TensorRef other, Ints dims_self, Ints dims_other, TensorMut out,
    Results<>*) try {
  Written written_out{"tensordot.out", out};
  Outputs outputs{"tensordot.out", {&out}, {self, other}};
  at::_ops::tensordot_out::call(
      self.get(), other.get(), dims_self.get(), dims_other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
