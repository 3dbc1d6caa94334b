// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _slow_conv2d_backward.output_mask(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, bool[3] output_mask) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__slow_conv2d_backward_output_mask(
    TensorRef grad_output, TensorRef input, TensorRef weight, Ints kernel_size, Ints stride,
    Ints padding, Flags<3> output_mask, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_slow_conv2d_backward_output_mask::call(
      grad_output.get(), input.get(), weight.get(), symbolic(kernel_size), symbolic(stride),
      symbolic(padding), output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, weight)

// _slow_conv2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, *, Tensor(a!) grad_input, Tensor(b!) grad_weight, Tensor(c!) grad_bias) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__slow_conv2d_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef weight, Ints kernel_size, Ints stride,
    Ints padding, TensorMut grad_input, TensorMut grad_weight, TensorMut grad_bias,
    Results<>*) try {
  at::_ops::_slow_conv2d_backward_grad_input::call(
      grad_output.get(), input.get(), weight.get(), symbolic(kernel_size), symbolic(stride),
      symbolic(padding), grad_input.get(), grad_weight.get(), grad_bias.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, weight, grad_input, grad_weight, grad_bias)

// _slow_conv2d_backward.output_mask_out(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__slow_conv2d_backward_output_mask_out(
    TensorRef grad_output, TensorRef input, TensorRef weight, Ints kernel_size, Ints stride,
    Ints padding, Flags<3> output_mask, TensorMut out0, TensorMut out1, TensorMut out2,
    Results<>*) try {
  at::_ops::_slow_conv2d_backward_output_mask_out::call(
      grad_output.get(), input.get(), weight.get(), symbolic(kernel_size), symbolic(stride),
      symbolic(padding), output_mask.get(), out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, weight, out0, out1, out2)

// _slow_conv2d_forward(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__slow_conv2d_forward(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::_slow_conv2d_forward::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _slow_conv2d_forward.output(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, *, Tensor(a!) output) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__slow_conv2d_forward_output(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, TensorMut output, Results<>*) try {
  at::_ops::_slow_conv2d_forward_output::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), output.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, output)

// slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv3d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv3d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv3d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, TensorMut out, Results<>*) try {
  at::_ops::slow_conv3d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv3d_forward(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv3d_forward::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv3d_forward_output(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, TensorMut output, Results<>*) try {
  at::_ops::slow_conv3d_forward_output::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), output.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, output)

// slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv_dilated2d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv_dilated2d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv_dilated2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv_dilated2d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::slow_conv_dilated2d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv_dilated3d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv_dilated3d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv_dilated3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv_dilated3d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::slow_conv_dilated3d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv_transpose2d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints output_padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv_transpose2d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(output_padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv_transpose2d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints output_padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::slow_conv_transpose2d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(output_padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv_transpose3d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints output_padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv_transpose3d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(output_padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slow_conv_transpose3d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints output_padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::slow_conv_transpose3d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(output_padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

}  // namespace sconce
