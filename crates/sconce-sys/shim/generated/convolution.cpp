// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__convolution(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, bool benchmark,
    bool deterministic, bool cudnn_enabled, bool allow_tf32, Results<at::Tensor>* results) try {
  check::window_steps(symbolic(stride));
  check::mkldnn_bias(input.get(), bias.get());
  put(results, at::_ops::_convolution::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups, benchmark, deterministic,
      cudnn_enabled, allow_tf32));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _convolution.deprecated(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, int[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__convolution_deprecated(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, bool benchmark,
    bool deterministic, bool cudnn_enabled, Results<at::Tensor>* results) try {
  check::window_steps(symbolic(stride));
  check::mkldnn_bias(input.get(), bias.get());
  put(results, at::_ops::_convolution_deprecated::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, output_padding.get(), groups, benchmark, deterministic,
      cudnn_enabled));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__convolution_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, bool benchmark,
    bool deterministic, bool cudnn_enabled, bool allow_tf32, TensorMut out, Results<>*) try {
  check::window_steps(symbolic(stride));
  check::mkldnn_bias(input.get(), bias.get());
  at::_ops::_convolution_out::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups, benchmark, deterministic,
      cudnn_enabled, allow_tf32, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_convolution(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups,
    Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  check::window_steps(symbolic(stride));
  put(results, at::_ops::convolution::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding), symbolic(dilation),
      transposed, symbolic(output_padding), groups));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_convolution_out(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, TensorMut out,
    Results<>*) try {
  check::mkldnn_bias(self.get(), bias.get());
  check::window_steps(symbolic(stride));
  Written written_out{"convolution.out", out};
  Outputs outputs{"convolution.out", {&out}, {self, weight, bias}};
  at::_ops::convolution_out::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding), symbolic(dilation),
      transposed, symbolic(output_padding), groups, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, out)

// convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_convolution_backward(
    TensorRef grad_output, TensorRef input, TensorRef weight, Maybe<Ints> bias_sizes, Ints stride,
    Ints padding, Ints dilation, bool transposed, Ints output_padding, int64_t groups,
    Flags<3> output_mask, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::convolution_backward::call(
      grad_output.get(), input.get(), weight.get(), symbolic(bias_sizes), symbolic(stride),
      symbolic(padding), symbolic(dilation), transposed, symbolic(output_padding), groups,
      output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, weight)

// convolution_backward.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_convolution_backward_out(
    TensorRef grad_output, TensorRef input, TensorRef weight, Maybe<Ints> bias_sizes, Ints stride,
    Ints padding, Ints dilation, bool transposed, Ints output_padding, int64_t groups,
    Flags<3> output_mask, TensorMut out0, TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::convolution_backward_out::call(
      grad_output.get(), input.get(), weight.get(), symbolic(bias_sizes), symbolic(stride),
      symbolic(padding), symbolic(dilation), transposed, symbolic(output_padding), groups,
      output_mask.get(), out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, weight, out0, out1, out2)

// convolution_backward_overrideable(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_convolution_backward_overrideable(
    TensorRef grad_output, TensorRef input, TensorRef weight, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::convolution_backward_overrideable::call(
      grad_output.get(), input.get(), weight.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups, output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, weight)

// convolution_backward_overrideable.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_convolution_backward_overrideable_out(
    TensorRef grad_output, TensorRef input, TensorRef weight, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, Flags<3> output_mask,
    TensorMut out0, TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::convolution_backward_overrideable_out::call(
      grad_output.get(), input.get(), weight.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups, output_mask.get(),
      out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, weight, out0, out1, out2)

// _convolution_double_backward(Tensor? ggI, Tensor? ggW, Tensor? ggb, Tensor gO, Tensor weight, Tensor self, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__convolution_double_backward(
    Maybe<TensorRef> gg_i, Maybe<TensorRef> gg_w, Maybe<TensorRef> ggb, TensorRef g_o,
    TensorRef weight, TensorRef input, Ints stride, Ints padding, Ints dilation, bool transposed,
    Ints output_padding, int64_t groups, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_convolution_double_backward::call(
      gg_i.get(), gg_w.get(), ggb.get(), g_o.get(), weight.get(), input.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), transposed, symbolic(output_padding), groups,
      output_mask.get()));
  return ok;
}
SCONCE_CATCH(gg_i, gg_w, ggb, g_o, weight, input)

// _convolution_mode(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, str padding, SymInt[] dilation, SymInt groups) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__convolution_mode(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Str padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  check::window_steps(symbolic(stride));
  check::mkldnn_bias(input.get(), bias.get());
  put(results, at::_ops::_convolution_mode::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), padding.get(), symbolic(dilation),
      groups));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// convolution_overrideable(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_convolution_overrideable(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::convolution_overrideable::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// convolution_overrideable.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_convolution_overrideable_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, TensorMut out,
    Results<>*) try {
  at::_ops::convolution_overrideable_out::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

}  // namespace sconce
