// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mkldnn_adaptive_avg_pool2d(Tensor self, int[2] output_size) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_adaptive_avg_pool2d(
    TensorRef input, Ints output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_adaptive_avg_pool2d::call(input.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(input)

// mkldnn_adaptive_avg_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_adaptive_avg_pool2d_out(
    TensorRef input, Ints output_size, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_adaptive_avg_pool2d_out::call(input.get(), output_size.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// mkldnn_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_adaptive_avg_pool2d_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_adaptive_avg_pool2d_backward::call(
      grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// mkldnn_adaptive_avg_pool2d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_adaptive_avg_pool2d_backward_out(
    TensorRef grad_output, TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_adaptive_avg_pool2d_backward_out::call(
      grad_output.get(), input.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, out)

// mkldnn_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_convolution(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_convolution::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// mkldnn_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_convolution_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_convolution_out::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// mkldnn_linear(Tensor self, Tensor weight, Tensor? bias=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_linear(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_linear::call(input.get(), weight.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// mkldnn_linear.out(Tensor self, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_linear_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_linear_out::call(input.get(), weight.get(), bias.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// mkldnn_linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_linear_backward(
    TensorRef input, TensorRef grad_output, TensorRef weight, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_linear_backward::call(
      input.get(), grad_output.get(), weight.get(), output_mask.get()));
  return ok;
}
SCONCE_CATCH(input, grad_output, weight)

// mkldnn_linear_backward.out(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_linear_backward_out(
    TensorRef input, TensorRef grad_output, TensorRef weight, Flags<3> output_mask, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::mkldnn_linear_backward_out::call(
      input.get(), grad_output.get(), weight.get(), output_mask.get(), out0.get(), out1.get(),
      out2.get());
  return ok;
}
SCONCE_CATCH(input, grad_output, weight, out0, out1, out2)

// mkldnn_linear_backward_input(int[] input_size, Tensor grad_output, Tensor weight) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_linear_backward_input(
    Ints input_size, TensorRef grad_output, TensorRef weight, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_linear_backward_input::call(
      input_size.get(), grad_output.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(grad_output, weight)

// mkldnn_linear_backward_input.out(int[] input_size, Tensor grad_output, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_linear_backward_input_out(
    Ints input_size, TensorRef grad_output, TensorRef weight, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_linear_backward_input_out::call(
      input_size.get(), grad_output.get(), weight.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, weight, out)

// mkldnn_linear_backward_weights(Tensor grad_output, Tensor input, Tensor weight, bool bias_defined) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_linear_backward_weights(
    TensorRef grad_output, TensorRef input, TensorRef weight, bool bias_defined,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_linear_backward_weights::call(
      grad_output.get(), input.get(), weight.get(), bias_defined));
  return ok;
}
SCONCE_CATCH(grad_output, input, weight)

// mkldnn_linear_backward_weights.out(Tensor grad_output, Tensor input, Tensor weight, bool bias_defined, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_linear_backward_weights_out(
    TensorRef grad_output, TensorRef input, TensorRef weight, bool bias_defined, TensorMut out0,
    TensorMut out1, Results<>*) try {
  at::_ops::mkldnn_linear_backward_weights_out::call(
      grad_output.get(), input.get(), weight.get(), bias_defined, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, weight, out0, out1)

// mkldnn_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_max_pool2d(
    TensorRef input, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_max_pool2d::call(
      input.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(input)

// mkldnn_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_max_pool2d_out(
    TensorRef input, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, Results<>*) try {
  at::_ops::mkldnn_max_pool2d_out::call(
      input.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// mkldnn_max_pool2d_backward(Tensor grad_output, Tensor output, Tensor input, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_max_pool2d_backward(
    TensorRef grad_output, TensorRef output, TensorRef input, Ints kernel_size, Ints stride,
    Ints padding, Ints dilation, bool ceil_mode, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_max_pool2d_backward::call(
      grad_output.get(), output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(grad_output, output, input)

// mkldnn_max_pool2d_backward.out(Tensor grad_output, Tensor output, Tensor input, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_max_pool2d_backward_out(
    TensorRef grad_output, TensorRef output, TensorRef input, Ints kernel_size, Ints stride,
    Ints padding, Ints dilation, bool ceil_mode, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_max_pool2d_backward_out::call(
      grad_output.get(), output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, input, out)

// mkldnn_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_max_pool3d(
    TensorRef input, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_max_pool3d::call(
      input.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(input)

// mkldnn_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_max_pool3d_out(
    TensorRef input, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, Results<>*) try {
  at::_ops::mkldnn_max_pool3d_out::call(
      input.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// mkldnn_max_pool3d_backward(Tensor grad_output, Tensor output, Tensor input, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_max_pool3d_backward(
    TensorRef grad_output, TensorRef output, TensorRef input, Ints kernel_size, Ints stride,
    Ints padding, Ints dilation, bool ceil_mode, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_max_pool3d_backward::call(
      grad_output.get(), output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(grad_output, output, input)

// mkldnn_max_pool3d_backward.out(Tensor grad_output, Tensor output, Tensor input, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_max_pool3d_backward_out(
    TensorRef grad_output, TensorRef output, TensorRef input, Ints kernel_size, Ints stride,
    Ints padding, Ints dilation, bool ceil_mode, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_max_pool3d_backward_out::call(
      grad_output.get(), output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, input, out)

// mkldnn_reorder_conv2d_weight(Tensor self, SymInt[2] padding=0, SymInt[2] stride=1, SymInt[2] dilation=1, SymInt groups=1, SymInt[]? input_size=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_reorder_conv2d_weight(
    TensorRef input, Ints padding, Ints stride, Ints dilation, int64_t groups,
    Maybe<Ints> input_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_reorder_conv2d_weight::call(
      input.get(), symbolic(padding), symbolic(stride), symbolic(dilation), groups,
      symbolic(input_size)));
  return ok;
}
SCONCE_CATCH(input)

// mkldnn_reorder_conv2d_weight.out(Tensor self, SymInt[2] padding=0, SymInt[2] stride=1, SymInt[2] dilation=1, SymInt groups=1, SymInt[]? input_size=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_reorder_conv2d_weight_out(
    TensorRef input, Ints padding, Ints stride, Ints dilation, int64_t groups,
    Maybe<Ints> input_size, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_reorder_conv2d_weight_out::call(
      input.get(), symbolic(padding), symbolic(stride), symbolic(dilation), groups,
      symbolic(input_size), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// mkldnn_reorder_conv3d_weight(Tensor self, SymInt[3] padding=0, SymInt[3] stride=1, SymInt[3] dilation=1, SymInt groups=1, SymInt[]? input_size=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_reorder_conv3d_weight(
    TensorRef input, Ints padding, Ints stride, Ints dilation, int64_t groups,
    Maybe<Ints> input_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_reorder_conv3d_weight::call(
      input.get(), symbolic(padding), symbolic(stride), symbolic(dilation), groups,
      symbolic(input_size)));
  return ok;
}
SCONCE_CATCH(input)

// mkldnn_reorder_conv3d_weight.out(Tensor self, SymInt[3] padding=0, SymInt[3] stride=1, SymInt[3] dilation=1, SymInt groups=1, SymInt[]? input_size=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_reorder_conv3d_weight_out(
    TensorRef input, Ints padding, Ints stride, Ints dilation, int64_t groups,
    Maybe<Ints> input_size, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_reorder_conv3d_weight_out::call(
      input.get(), symbolic(padding), symbolic(stride), symbolic(dilation), groups,
      symbolic(input_size), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _mkldnn_reshape(Tensor self, int[] shape) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__mkldnn_reshape(
    TensorRef input, Ints shape, Results<at::Tensor>* results) try {
  put(results, at::_ops::_mkldnn_reshape::call(input.get(), shape.get()));
  return ok;
}
SCONCE_CATCH(input)

// _mkldnn_reshape.out(Tensor self, int[] shape, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__mkldnn_reshape_out(
    TensorRef input, Ints shape, TensorMut out, Results<>*) try {
  at::_ops::_mkldnn_reshape_out::call(input.get(), shape.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// mkldnn_rnn_layer(Tensor input, Tensor weight0, Tensor weight1, Tensor weight2, Tensor weight3, Tensor hx_, Tensor cx_, bool reverse, int[] batch_sizes, int mode, int hidden_size, int num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_rnn_layer(
    TensorRef input, TensorRef weight0, TensorRef weight1, TensorRef weight2, TensorRef weight3,
    TensorRef hx, TensorRef cx, bool reverse, Ints batch_sizes, int64_t mode, int64_t hidden_size,
    int64_t num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::lstm_layer(
      input.get(), weight0.get(), weight1.get(), weight2.get(), weight3.get(), hx.get(), cx.get(),
      batch_sizes.get(), mode, hidden_size, has_biases);
  guard::packed guard_0{input};
  guard::packed guard_1{hx};
  guard::packed guard_2{cx};
  guard::cleared guard_3{};
  put(results, at::_ops::mkldnn_rnn_layer::call(
      input.get(), weight0.get(), weight1.get(), weight2.get(), weight3.get(), hx.get(), cx.get(),
      reverse, batch_sizes.get(), mode, hidden_size, num_layers, has_biases, bidirectional,
      batch_first, train));
  guard_3.finish();
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(input, weight0, weight1, weight2, weight3, hx, cx)

// mkldnn_rnn_layer.out(Tensor input, Tensor weight0, Tensor weight1, Tensor weight2, Tensor weight3, Tensor hx_, Tensor cx_, bool reverse, int[] batch_sizes, int mode, int hidden_size, int num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_rnn_layer_out(
    TensorRef input, TensorRef weight0, TensorRef weight1, TensorRef weight2, TensorRef weight3,
    TensorRef hx, TensorRef cx, bool reverse, Ints batch_sizes, int64_t mode, int64_t hidden_size,
    int64_t num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train,
    TensorMut out0, TensorMut out1, TensorMut out2, TensorMut out3, Results<>*) try {
  check::lstm_layer(
      input.get(), weight0.get(), weight1.get(), weight2.get(), weight3.get(), hx.get(), cx.get(),
      batch_sizes.get(), mode, hidden_size, has_biases);
  guard::packed guard_0{input};
  guard::packed guard_1{hx};
  guard::packed guard_2{cx};
  guard::cleared guard_3{};
  at::_ops::mkldnn_rnn_layer_out::call(
      input.get(), weight0.get(), weight1.get(), weight2.get(), weight3.get(), hx.get(), cx.get(),
      reverse, batch_sizes.get(), mode, hidden_size, num_layers, has_biases, bidirectional,
      batch_first, train, out0.get(), out1.get(), out2.get(), out3.get());
  guard_3.finish();
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(input, weight0, weight1, weight2, weight3, hx, cx, out0, out1, out2, out3)

// mkldnn_rnn_layer_backward(Tensor input, Tensor weight1, Tensor weight2, Tensor weight3, Tensor weight4, Tensor hx_, Tensor cx_tmp, Tensor output, Tensor hy_, Tensor cy_, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, bool reverse, int mode, int hidden_size, int num_layers, bool has_biases, bool train, bool bidirectional, int[] batch_sizes, bool batch_first, Tensor workspace) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_rnn_layer_backward(
    TensorRef input, TensorRef weight1, TensorRef weight2, TensorRef weight3, TensorRef weight4,
    TensorRef hx, TensorRef cx_tmp, TensorRef output, TensorRef hy, TensorRef cy,
    Maybe<TensorRef> grad_output, Maybe<TensorRef> grad_hy, Maybe<TensorRef> grad_cy, bool reverse,
    int64_t mode, int64_t hidden_size, int64_t num_layers, bool has_biases, bool train,
    bool bidirectional, Ints batch_sizes, bool batch_first, TensorMut workspace,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_rnn_layer_backward::call(
      input.get(), weight1.get(), weight2.get(), weight3.get(), weight4.get(), hx.get(),
      cx_tmp.get(), output.get(), hy.get(), cy.get(), grad_output.get(), grad_hy.get(),
      grad_cy.get(), reverse, mode, hidden_size, num_layers, has_biases, train, bidirectional,
      batch_sizes.get(), batch_first, workspace.get()));
  return ok;
}
SCONCE_CATCH(
    input, weight1, weight2, weight3, weight4, hx, cx_tmp, output, hy, cy, grad_output, grad_hy,
    grad_cy, workspace)

// mkldnn_rnn_layer_backward.out(Tensor input, Tensor weight1, Tensor weight2, Tensor weight3, Tensor weight4, Tensor hx_, Tensor cx_tmp, Tensor output, Tensor hy_, Tensor cy_, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, bool reverse, int mode, int hidden_size, int num_layers, bool has_biases, bool train, bool bidirectional, int[] batch_sizes, bool batch_first, Tensor workspace, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4, Tensor(f!) out5, Tensor(g!) out6) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!), Tensor(f!), Tensor(g!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mkldnn_rnn_layer_backward_out(
    TensorRef input, TensorRef weight1, TensorRef weight2, TensorRef weight3, TensorRef weight4,
    TensorRef hx, TensorRef cx_tmp, TensorRef output, TensorRef hy, TensorRef cy,
    Maybe<TensorRef> grad_output, Maybe<TensorRef> grad_hy, Maybe<TensorRef> grad_cy, bool reverse,
    int64_t mode, int64_t hidden_size, int64_t num_layers, bool has_biases, bool train,
    bool bidirectional, Ints batch_sizes, bool batch_first, TensorMut workspace, TensorMut out0,
    TensorMut out1, TensorMut out2, TensorMut out3, TensorMut out4, TensorMut out5, TensorMut out6,
    Results<>*) try {
  at::_ops::mkldnn_rnn_layer_backward_out::call(
      input.get(), weight1.get(), weight2.get(), weight3.get(), weight4.get(), hx.get(),
      cx_tmp.get(), output.get(), hy.get(), cy.get(), grad_output.get(), grad_hy.get(),
      grad_cy.get(), reverse, mode, hidden_size, num_layers, has_biases, train, bidirectional,
      batch_sizes.get(), batch_first, workspace.get(), out0.get(), out1.get(), out2.get(),
      out3.get(), out4.get(), out5.get(), out6.get());
  return ok;
}
SCONCE_CATCH(
    input, weight1, weight2, weight3, weight4, hx, cx_tmp, output, hy, cy, grad_output, grad_hy,
    grad_cy, workspace, out0, out1, out2, out3, out4, out5, out6)

// _mkldnn_transpose(Tensor self, int dim0, int dim1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__mkldnn_transpose(
    TensorRef input, int64_t dim0, int64_t dim1, Results<at::Tensor>* results) try {
  put(results, at::_ops::_mkldnn_transpose::call(input.get(), dim0, dim1));
  return ok;
}
SCONCE_CATCH(input)

// _mkldnn_transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__mkldnn_transpose_(
    TensorMut input, int64_t dim0, int64_t dim1, Results<>*) try {
  at::_ops::_mkldnn_transpose_::call(input.get(), dim0, dim1);
  return ok;
}
SCONCE_CATCH(input)

// _mkldnn_transpose.out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__mkldnn_transpose_out(
    TensorRef input, int64_t dim0, int64_t dim1, TensorMut out, Results<>*) try {
  at::_ops::_mkldnn_transpose_out::call(input.get(), dim0, dim1, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
