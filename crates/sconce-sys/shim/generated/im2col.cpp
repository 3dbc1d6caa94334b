// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_im2col(
    TensorRef self, Ints kernel_size, Ints dilation, Ints padding, Ints stride,
    Results<at::Tensor>* results) try {
  check::patches(self.get(), kernel_size.get(), dilation.get(), padding.get(), stride.get());
  put(results, at::_ops::im2col::call(
      self.get(), kernel_size.get(), dilation.get(), padding.get(), stride.get()));
  return ok;
}
SCONCE_CATCH(self)

// im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_im2col_out(
    TensorRef self, Ints kernel_size, Ints dilation, Ints padding, Ints stride, TensorMut out,
    Results<>*) try {
  check::patches(self.get(), kernel_size.get(), dilation.get(), padding.get(), stride.get());
  Written written_out{"im2col.out", out};
  Outputs outputs{"im2col.out", {&out}, {self}};
  at::_ops::im2col_out::call(
      self.get(), kernel_size.get(), dilation.get(), padding.get(), stride.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
