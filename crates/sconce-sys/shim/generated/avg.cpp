// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_avg_pool1d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, Results<at::Tensor>* results) try {
  put(results, at::_ops::avg_pool1d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad));
  return ok;
}
SCONCE_CATCH(self)

// avg_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_avg_pool1d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, TensorMut out, Results<>*) try {
  Written written_out{"avg_pool1d.out", out};
  Outputs outputs{"avg_pool1d.out", {&out}, {self}};
  at::_ops::avg_pool1d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad,
      out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_avg_pool2d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, Maybe<int64_t> divisor_override, Results<at::Tensor>* results) try {
  check::quantized_rank(self.get(), 3, 4);
  check::mkldnn_pool(self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode);
  put(results, at::_ops::avg_pool2d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad,
      divisor_override.get()));
  return ok;
}
SCONCE_CATCH(self)

// avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_avg_pool2d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, Maybe<int64_t> divisor_override, TensorMut out, Results<>*) try {
  check::quantized_rank(self.get(), 3, 4);
  Written written_out{"avg_pool2d.out", out};
  Outputs outputs{"avg_pool2d.out", {&out}, {self}};
  at::_ops::avg_pool2d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad,
      divisor_override.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_avg_pool2d_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    bool ceil_mode, bool count_include_pad, Maybe<int64_t> divisor_override,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::avg_pool2d_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode,
      count_include_pad, divisor_override.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_avg_pool2d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    bool ceil_mode, bool count_include_pad, Maybe<int64_t> divisor_override, TensorMut grad_input,
    Results<>*) try {
  at::_ops::avg_pool2d_backward_grad_input::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode,
      count_include_pad, divisor_override.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_avg_pool3d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, Maybe<int64_t> divisor_override, Results<at::Tensor>* results) try {
  check::quantized_rank(self.get(), 4, 5);
  check::mkldnn_pool(self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode);
  put(results, at::_ops::avg_pool3d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad,
      divisor_override.get()));
  return ok;
}
SCONCE_CATCH(self)

// avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_avg_pool3d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, Maybe<int64_t> divisor_override, TensorMut out, Results<>*) try {
  check::quantized_rank(self.get(), 4, 5);
  Written written_out{"avg_pool3d.out", out};
  Outputs outputs{"avg_pool3d.out", {&out}, {self}};
  at::_ops::avg_pool3d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad,
      divisor_override.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_avg_pool3d_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    bool ceil_mode, bool count_include_pad, Maybe<int64_t> divisor_override,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::avg_pool3d_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode,
      count_include_pad, divisor_override.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_avg_pool3d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    bool ceil_mode, bool count_include_pad, Maybe<int64_t> divisor_override, TensorMut grad_input,
    Results<>*) try {
  at::_ops::avg_pool3d_backward_grad_input::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode,
      count_include_pad, divisor_override.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
