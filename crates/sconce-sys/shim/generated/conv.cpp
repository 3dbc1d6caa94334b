// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _conv_depthwise2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__conv_depthwise2d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::_conv_depthwise2d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _conv_depthwise2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__conv_depthwise2d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::_conv_depthwise2d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_conv_depthwise3d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::conv_depthwise3d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// conv_depthwise3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_conv_depthwise3d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::conv_depthwise3d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor
SCONCE_EXPORT Status sconce_op_conv_tbc(
    TensorRef self, TensorRef weight, TensorRef bias, int64_t pad,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::conv_tbc::call(self.get(), weight.get(), bias.get(), pad));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv_tbc.out(Tensor self, Tensor weight, Tensor bias, int pad=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_conv_tbc_out(
    TensorRef self, TensorRef weight, TensorRef bias, int64_t pad, TensorMut out, Results<>*) try {
  Written written_out{"conv_tbc.out", out};
  Outputs outputs{"conv_tbc.out", {&out}, {self, weight, bias}};
  at::_ops::conv_tbc_out::call(self.get(), weight.get(), bias.get(), pad, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, out)

// conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_conv_tbc_backward(
    TensorRef self_, TensorRef input, TensorRef weight, TensorRef bias, int64_t pad,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::conv_tbc_backward::call(
      self_.get(), input.get(), weight.get(), bias.get(), pad));
  return ok;
}
SCONCE_CATCH(self_, input, weight, bias)

// conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_conv_transpose1d(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints output_padding, int64_t groups, Ints dilation, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  check::window_steps(symbolic(stride));
  guard::sealed_base guard_0{results};
  put(results, at::_ops::conv_transpose1d::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(output_padding), groups, symbolic(dilation)));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_conv_transpose2d_input(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints output_padding, int64_t groups, Ints dilation, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  check::window_steps(symbolic(stride));
  guard::sealed_base guard_0{results};
  put(results, at::_ops::conv_transpose2d_input::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(output_padding), groups, symbolic(dilation)));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_conv_transpose3d_input(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints output_padding, int64_t groups, Ints dilation, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  check::window_steps(symbolic(stride));
  guard::sealed_base guard_0{results};
  put(results, at::_ops::conv_transpose3d_input::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(output_padding), groups, symbolic(dilation)));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias)

}  // namespace sconce
