// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// permute(Tensor(a) self, int[] dims) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_permute(
    TensorRef self, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::permute::call(self.get(), dims.get()));
  return ok;
}
SCONCE_CATCH(self)

// permute_copy(Tensor self, int[] dims) -> Tensor
SCONCE_EXPORT Status sconce_op_permute_copy(
    TensorRef self, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::permute_copy::call(self.get(), dims.get()));
  return ok;
}
SCONCE_CATCH(self)

// permute_copy.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_permute_copy_out(
    TensorRef self, Ints dims, TensorMut out, Results<>*) try {
  Written written_out{"permute_copy.out", out};
  Outputs outputs{"permute_copy.out", {&out}, {self}};
  at::_ops::permute_copy_out::call(self.get(), dims.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
