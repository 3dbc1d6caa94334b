// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_col2im(
    TensorRef self, Ints output_size, Ints kernel_size, Ints dilation, Ints padding, Ints stride,
    Results<at::Tensor>* results) try {
  check::patches(
      symbolic(output_size), kernel_size.get(), dilation.get(), padding.get(), stride.get());
  put(results, at::_ops::col2im::call(
      self.get(), symbolic(output_size), kernel_size.get(), dilation.get(), padding.get(),
      stride.get()));
  return ok;
}
SCONCE_CATCH(self)

// col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_col2im_out(
    TensorRef self, Ints output_size, Ints kernel_size, Ints dilation, Ints padding, Ints stride,
    TensorMut out, Results<>*) try {
  check::patches(
      symbolic(output_size), kernel_size.get(), dilation.get(), padding.get(), stride.get());
  Written written_out{"col2im.out", out};
  Outputs outputs{"col2im.out", {&out}, {self}};
  at::_ops::col2im_out::call(
      self.get(), symbolic(output_size), kernel_size.get(), dilation.get(), padding.get(),
      stride.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
