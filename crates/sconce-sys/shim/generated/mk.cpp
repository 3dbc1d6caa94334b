// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mkldnn_adaptive_avg_pool2d(Tensor self, int[2] output_size) -> Tensor
SCONCE_EXPORT Status sconce_op_mkldnn_adaptive_avg_pool2d(
    TensorRef input, Ints output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_adaptive_avg_pool2d::call(input.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(input)

// mkldnn_adaptive_avg_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mkldnn_adaptive_avg_pool2d_out(
    TensorRef input, Ints output_size, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_adaptive_avg_pool2d_out::call(input.get(), output_size.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// mkldnn_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_mkldnn_adaptive_avg_pool2d_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_adaptive_avg_pool2d_backward::call(
      grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// mkldnn_adaptive_avg_pool2d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mkldnn_adaptive_avg_pool2d_backward_out(
    TensorRef grad_output, TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_adaptive_avg_pool2d_backward_out::call(
      grad_output.get(), input.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, out)

// mkldnn_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor
SCONCE_EXPORT Status sconce_op_mkldnn_convolution(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_convolution::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// mkldnn_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mkldnn_convolution_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_convolution_out::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// mkldnn_linear(Tensor self, Tensor weight, Tensor? bias=None) -> Tensor
SCONCE_EXPORT Status sconce_op_mkldnn_linear(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_linear::call(input.get(), weight.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// mkldnn_linear.out(Tensor self, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mkldnn_linear_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_linear_out::call(input.get(), weight.get(), bias.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// mkldnn_linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_mkldnn_linear_backward(
    TensorRef input, TensorRef grad_output, TensorRef weight, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_linear_backward::call(
      input.get(), grad_output.get(), weight.get(), output_mask.get()));
  return ok;
}
SCONCE_CATCH(input, grad_output, weight)

// mkldnn_linear_backward.out(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op_mkldnn_linear_backward_out(
    TensorRef input, TensorRef grad_output, TensorRef weight, Flags<3> output_mask, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::mkldnn_linear_backward_out::call(
      input.get(), grad_output.get(), weight.get(), output_mask.get(), out0.get(), out1.get(),
      out2.get());
  return ok;
}
SCONCE_CATCH(input, grad_output, weight, out0, out1, out2)

// mkldnn_linear_backward_input(int[] input_size, Tensor grad_output, Tensor weight) -> Tensor
SCONCE_EXPORT Status sconce_op_mkldnn_linear_backward_input(
    Ints input_size, TensorRef grad_output, TensorRef weight, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_linear_backward_input::call(
      input_size.get(), grad_output.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(grad_output, weight)

// mkldnn_linear_backward_input.out(int[] input_size, Tensor grad_output, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mkldnn_linear_backward_input_out(
    Ints input_size, TensorRef grad_output, TensorRef weight, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_linear_backward_input_out::call(
      input_size.get(), grad_output.get(), weight.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, weight, out)

// mkldnn_linear_backward_weights(Tensor grad_output, Tensor input, Tensor weight, bool bias_defined) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_mkldnn_linear_backward_weights(
    TensorRef grad_output, TensorRef input, TensorRef weight, bool bias_defined,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_linear_backward_weights::call(
      grad_output.get(), input.get(), weight.get(), bias_defined));
  return ok;
}
SCONCE_CATCH(grad_output, input, weight)

// mkldnn_linear_backward_weights.out(Tensor grad_output, Tensor input, Tensor weight, bool bias_defined, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_mkldnn_linear_backward_weights_out(
    TensorRef grad_output, TensorRef input, TensorRef weight, bool bias_defined, TensorMut out0,
    TensorMut out1, Results<>*) try {
  at::_ops::mkldnn_linear_backward_weights_out::call(
      grad_output.get(), input.get(), weight.get(), bias_defined, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, weight, out0, out1)

// mkldnn_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT Status sconce_op_mkldnn_max_pool2d(
    TensorRef input, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_max_pool2d::call(
      input.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(input)

// mkldnn_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mkldnn_max_pool2d_out(
    TensorRef input, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, Results<>*) try {
  at::_ops::mkldnn_max_pool2d_out::call(
      input.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// mkldnn_max_pool2d_backward(Tensor grad_output, Tensor output, Tensor input, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT Status sconce_op_mkldnn_max_pool2d_backward(
    TensorRef grad_output, TensorRef output, TensorRef input, Ints kernel_size, Ints stride,
    Ints padding, Ints dilation, bool ceil_mode, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_max_pool2d_backward::call(
      grad_output.get(), output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(grad_output, output, input)

// mkldnn_max_pool2d_backward.out(Tensor grad_output, Tensor output, Tensor input, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mkldnn_max_pool2d_backward_out(
    TensorRef grad_output, TensorRef output, TensorRef input, Ints kernel_size, Ints stride,
    Ints padding, Ints dilation, bool ceil_mode, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_max_pool2d_backward_out::call(
      grad_output.get(), output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, input, out)

// mkldnn_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT Status sconce_op_mkldnn_max_pool3d(
    TensorRef input, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_max_pool3d::call(
      input.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(input)

// mkldnn_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mkldnn_max_pool3d_out(
    TensorRef input, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, Results<>*) try {
  at::_ops::mkldnn_max_pool3d_out::call(
      input.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// mkldnn_max_pool3d_backward(Tensor grad_output, Tensor output, Tensor input, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT Status sconce_op_mkldnn_max_pool3d_backward(
    TensorRef grad_output, TensorRef output, TensorRef input, Ints kernel_size, Ints stride,
    Ints padding, Ints dilation, bool ceil_mode, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_max_pool3d_backward::call(
      grad_output.get(), output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(grad_output, output, input)

// mkldnn_max_pool3d_backward.out(Tensor grad_output, Tensor output, Tensor input, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mkldnn_max_pool3d_backward_out(
    TensorRef grad_output, TensorRef output, TensorRef input, Ints kernel_size, Ints stride,
    Ints padding, Ints dilation, bool ceil_mode, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_max_pool3d_backward_out::call(
      grad_output.get(), output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, input, out)

// mkldnn_reorder_conv2d_weight(Tensor self, SymInt[2] padding=0, SymInt[2] stride=1, SymInt[2] dilation=1, SymInt groups=1, SymInt[]? input_size=None) -> Tensor
SCONCE_EXPORT Status sconce_op_mkldnn_reorder_conv2d_weight(
    TensorRef input, Ints padding, Ints stride, Ints dilation, int64_t groups,
    Maybe<Ints> input_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_reorder_conv2d_weight::call(
      input.get(), symbolic(padding), symbolic(stride), symbolic(dilation), groups,
      symbolic(input_size)));
  return ok;
}
SCONCE_CATCH(input)

// mkldnn_reorder_conv2d_weight.out(Tensor self, SymInt[2] padding=0, SymInt[2] stride=1, SymInt[2] dilation=1, SymInt groups=1, SymInt[]? input_size=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mkldnn_reorder_conv2d_weight_out(
    TensorRef input, Ints padding, Ints stride, Ints dilation, int64_t groups,
    Maybe<Ints> input_size, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_reorder_conv2d_weight_out::call(
      input.get(), symbolic(padding), symbolic(stride), symbolic(dilation), groups,
      symbolic(input_size), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// mkldnn_reorder_conv3d_weight(Tensor self, SymInt[3] padding=0, SymInt[3] stride=1, SymInt[3] dilation=1, SymInt groups=1, SymInt[]? input_size=None) -> Tensor
SCONCE_EXPORT Status sconce_op_mkldnn_reorder_conv3d_weight(
    TensorRef input, Ints padding, Ints stride, Ints dilation, int64_t groups,
    Maybe<Ints> input_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_reorder_conv3d_weight::call(
      input.get(), symbolic(padding), symbolic(stride), symbolic(dilation), groups,
      symbolic(input_size)));
  return ok;
}
SCONCE_CATCH(input)

// mkldnn_reorder_conv3d_weight.out(Tensor self, SymInt[3] padding=0, SymInt[3] stride=1, SymInt[3] dilation=1, SymInt groups=1, SymInt[]? input_size=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mkldnn_reorder_conv3d_weight_out(
    TensorRef input, Ints padding, Ints stride, Ints dilation, int64_t groups,
    Maybe<Ints> input_size, TensorMut out, Results<>*) try {
  at::_ops::mkldnn_reorder_conv3d_weight_out::call(
      input.get(), symbolic(padding), symbolic(stride), symbolic(dilation), groups,
      symbolic(input_size), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _mkldnn_reshape(Tensor self, int[] shape) -> Tensor
SCONCE_EXPORT Status sconce_op__mkldnn_reshape(
    TensorRef input, Ints shape, Results<at::Tensor>* results) try {
  put(results, at::_ops::_mkldnn_reshape::call(input.get(), shape.get()));
  return ok;
}
SCONCE_CATCH(input)

// _mkldnn_reshape.out(Tensor self, int[] shape, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__mkldnn_reshape_out(
    TensorRef input, Ints shape, TensorMut out, Results<>*) try {
  at::_ops::_mkldnn_reshape_out::call(input.get(), shape.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// mkldnn_rnn_layer(Tensor input, Tensor weight0, Tensor weight1, Tensor weight2, Tensor weight3, Tensor hx_, Tensor cx_, bool reverse, int[] batch_sizes, int mode, int hidden_size, int num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_mkldnn_rnn_layer(
    TensorRef input, TensorRef weight0, TensorRef weight1, TensorRef weight2, TensorRef weight3,
    TensorRef hx, TensorRef cx, bool reverse, Ints batch_sizes, int64_t mode, int64_t hidden_size,
    int64_t num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::mkldnn_rnn_layer::call(
      input.get(), weight0.get(), weight1.get(), weight2.get(), weight3.get(), hx.get(), cx.get(),
      reverse, batch_sizes.get(), mode, hidden_size, num_layers, has_biases, bidirectional,
      batch_first, train));
  return ok;
}
SCONCE_CATCH(input, weight0, weight1, weight2, weight3, hx, cx)

// mkldnn_rnn_layer.out(Tensor input, Tensor weight0, Tensor weight1, Tensor weight2, Tensor weight3, Tensor hx_, Tensor cx_, bool reverse, int[] batch_sizes, int mode, int hidden_size, int num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))
SCONCE_EXPORT Status sconce_op_mkldnn_rnn_layer_out(
    TensorRef input, TensorRef weight0, TensorRef weight1, TensorRef weight2, TensorRef weight3,
    TensorRef hx, TensorRef cx, bool reverse, Ints batch_sizes, int64_t mode, int64_t hidden_size,
    int64_t num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train,
    TensorMut out0, TensorMut out1, TensorMut out2, TensorMut out3, Results<>*) try {
  at::_ops::mkldnn_rnn_layer_out::call(
      input.get(), weight0.get(), weight1.get(), weight2.get(), weight3.get(), hx.get(), cx.get(),
      reverse, batch_sizes.get(), mode, hidden_size, num_layers, has_biases, bidirectional,
      batch_first, train, out0.get(), out1.get(), out2.get(), out3.get());
  return ok;
}
SCONCE_CATCH(input, weight0, weight1, weight2, weight3, hx, cx, out0, out1, out2, out3)

// mkldnn_rnn_layer_backward(Tensor input, Tensor weight1, Tensor weight2, Tensor weight3, Tensor weight4, Tensor hx_, Tensor cx_tmp, Tensor output, Tensor hy_, Tensor cy_, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, bool reverse, int mode, int hidden_size, int num_layers, bool has_biases, bool train, bool bidirectional, int[] batch_sizes, bool batch_first, Tensor workspace) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_mkldnn_rnn_layer_backward(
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
SCONCE_EXPORT Status sconce_op_mkldnn_rnn_layer_backward_out(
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
SCONCE_EXPORT Status sconce_op__mkldnn_transpose(
    TensorRef input, int64_t dim0, int64_t dim1, Results<at::Tensor>* results) try {
  put(results, at::_ops::_mkldnn_transpose::call(input.get(), dim0, dim1));
  return ok;
}
SCONCE_CATCH(input)

// _mkldnn_transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__mkldnn_transpose_(
    TensorMut input, int64_t dim0, int64_t dim1, Results<>*) try {
  at::_ops::_mkldnn_transpose_::call(input.get(), dim0, dim1);
  return ok;
}
SCONCE_CATCH(input)

// _mkldnn_transpose.out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__mkldnn_transpose_out(
    TensorRef input, int64_t dim0, int64_t dim1, TensorMut out, Results<>*) try {
  at::_ops::_mkldnn_transpose_out::call(input.get(), dim0, dim1, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// mm(Tensor self, Tensor mat2) -> Tensor
SCONCE_EXPORT Status sconce_op_mm(
    TensorRef self, TensorRef mat2, Results<at::Tensor>* results) try {
  put(results, at::_ops::mm::call(self.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

// mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_mm_dtype(
    TensorRef self, TensorRef mat2, DType out_dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::mm_dtype::call(self.get(), mat2.get(), out_dtype.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

// mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mm_dtype_out(
    TensorRef self, TensorRef mat2, DType out_dtype, TensorMut out, Results<>*) try {
  Written written_out{"mm.dtype_out", out};
  Outputs outputs{"mm.dtype_out", {&out}, {self, mat2}};
  at::_ops::mm_dtype_out::call(self.get(), mat2.get(), out_dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat2, out)

// mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mm_out(
    TensorRef self, TensorRef mat2, TensorMut out, Results<>*) try {
  Written written_out{"mm.out", out};
  Outputs outputs{"mm.out", {&out}, {self, mat2}};
  at::_ops::mm_out::call(self.get(), mat2.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat2, out)

// mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_mode(
    TensorRef self, int64_t dim, bool keepdim, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::mode::call(self.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT Status sconce_op_mode_values(
    TensorRef self, int64_t dim, bool keepdim, TensorMut values, TensorMut indices,
    Results<>*) try {
  Written written_values{"mode.values", values};
  Written written_indices{"mode.values", indices};
  Outputs outputs{"mode.values", {&values, &indices}, {self}};
  at::_ops::mode_values::call(self.get(), dim, keepdim, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

// moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_moveaxis_int(
    TensorRef self, int64_t source, int64_t destination, Results<at::Tensor>* results) try {
  put(results, at::_ops::moveaxis_int::call(self.get(), source, destination));
  return ok;
}
SCONCE_CATCH(self)

// moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_moveaxis_intlist(
    TensorRef self, Ints source, Ints destination, Results<at::Tensor>* results) try {
  put(results, at::_ops::moveaxis_intlist::call(self.get(), source.get(), destination.get()));
  return ok;
}
SCONCE_CATCH(self)

// movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_movedim_int(
    TensorRef self, int64_t source, int64_t destination, Results<at::Tensor>* results) try {
  put(results, at::_ops::movedim_int::call(self.get(), source, destination));
  return ok;
}
SCONCE_CATCH(self)

// movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_movedim_intlist(
    TensorRef self, Ints source, Ints destination, Results<at::Tensor>* results) try {
  put(results, at::_ops::movedim_intlist::call(self.get(), source.get(), destination.get()));
  return ok;
}
SCONCE_CATCH(self)

// _mps_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor
SCONCE_EXPORT Status sconce_op__mps_convolution(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::_mps_convolution::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _mps_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__mps_convolution_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, TensorMut out, Results<>*) try {
  at::_ops::_mps_convolution_out::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// mps_convolution_backward(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_mps_convolution_backward(
    TensorRef input, TensorRef grad_output, TensorRef weight, Ints padding, Ints stride,
    Ints dilation, int64_t groups, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::mps_convolution_backward::call(
      input.get(), grad_output.get(), weight.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups, output_mask.get()));
  return ok;
}
SCONCE_CATCH(input, grad_output, weight)

// mps_convolution_backward.out(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op_mps_convolution_backward_out(
    TensorRef input, TensorRef grad_output, TensorRef weight, Ints padding, Ints stride,
    Ints dilation, int64_t groups, Flags<3> output_mask, TensorMut out0, TensorMut out1,
    TensorMut out2, Results<>*) try {
  at::_ops::mps_convolution_backward_out::call(
      input.get(), grad_output.get(), weight.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups, output_mask.get(), out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(input, grad_output, weight, out0, out1, out2)

// _mps_convolution_transpose(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor
SCONCE_EXPORT Status sconce_op__mps_convolution_transpose(
    TensorRef input, TensorRef weight, Ints padding, Ints output_padding, Ints stride,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::_mps_convolution_transpose::call(
      input.get(), weight.get(), symbolic(padding), symbolic(output_padding), symbolic(stride),
      symbolic(dilation), groups));
  return ok;
}
SCONCE_CATCH(input, weight)

// _mps_convolution_transpose.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__mps_convolution_transpose_out(
    TensorRef input, TensorRef weight, Ints padding, Ints output_padding, Ints stride,
    Ints dilation, int64_t groups, TensorMut out, Results<>*) try {
  at::_ops::_mps_convolution_transpose_out::call(
      input.get(), weight.get(), symbolic(padding), symbolic(output_padding), symbolic(stride),
      symbolic(dilation), groups, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, out)

// mps_convolution_transpose_backward(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[2] output_mask) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_mps_convolution_transpose_backward(
    TensorRef input, TensorRef grad_output, TensorRef weight, Ints padding, Ints output_padding,
    Ints stride, Ints dilation, int64_t groups, Flags<2> output_mask,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::mps_convolution_transpose_backward::call(
      input.get(), grad_output.get(), weight.get(), symbolic(padding), symbolic(output_padding),
      symbolic(stride), symbolic(dilation), groups, output_mask.get()));
  return ok;
}
SCONCE_CATCH(input, grad_output, weight)

// mps_convolution_transpose_backward.out(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_mps_convolution_transpose_backward_out(
    TensorRef input, TensorRef grad_output, TensorRef weight, Ints padding, Ints output_padding,
    Ints stride, Ints dilation, int64_t groups, Flags<2> output_mask, TensorMut out0,
    TensorMut out1, Results<>*) try {
  at::_ops::mps_convolution_transpose_backward_out::call(
      input.get(), grad_output.get(), weight.get(), symbolic(padding), symbolic(output_padding),
      symbolic(stride), symbolic(dilation), groups, output_mask.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, grad_output, weight, out0, out1)

// mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_mse_loss(
    TensorRef self, TensorRef target, int64_t reduction, Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::mse_loss::call(self.get(), target.get(), reduction));
  return ok;
}
SCONCE_CATCH(self, target)

// mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mse_loss_out(
    TensorRef self, TensorRef target, int64_t reduction, TensorMut out, Results<>*) try {
  check::loss(self.get(), target.get());
  Written written_out{"mse_loss.out", out};
  Outputs outputs{"mse_loss.out", {&out}, {self, target}};
  at::_ops::mse_loss_out::call(self.get(), target.get(), reduction, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, out)

// mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
SCONCE_EXPORT Status sconce_op_mse_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::mse_loss_backward::call(
      grad_output.get(), input.get(), target.get(), reduction));
  return ok;
}
SCONCE_CATCH(grad_output, input, target)

// mse_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mse_loss_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction,
    TensorMut grad_input, Results<>*) try {
  at::_ops::mse_loss_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), reduction, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, grad_input)

// msort(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_msort(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::msort::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_msort_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"msort.out", out};
  Outputs outputs{"msort.out", {&out}, {self}};
  at::_ops::msort_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// mT(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_mT(TensorRef self, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(self.get());
  put(results, at::_ops::mT::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// mul.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_mul_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::mul_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// mul.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_mul_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  check::sparse_product(self.get(), other.get());
  guard::cleared guard_0{self};
  put(results, at::_ops::mul_Tensor::call(self.get(), other.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mul__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"mul_.Scalar", self};
  at::_ops::mul__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mul__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  check::sparse_product(self.get(), other.get());
  check::sparse_offset(self.get(), other.get());
  Written written_self{"mul_.Tensor", self};
  guard::cleared guard_0{self};
  at::_ops::mul__Tensor::call(self.get(), other.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// mul.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mul_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"mul.Scalar_out", out};
  Outputs outputs{"mul.Scalar_out", {&out}, {self}};
  at::_ops::mul_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mul_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  check::sparse_product(self.get(), other.get(), out.get());
  Written written_out{"mul.out", out};
  guard::cleared guard_0{self};
  Outputs outputs{"mul.out", {&out}, {self, other}};
  at::_ops::mul_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_multi_margin_loss(
    TensorRef self, TensorRef target, Scalar p, Scalar margin, Maybe<TensorRef> weight,
    int64_t reduction, Results<at::Tensor>* results) try {
  guard::cleared guard_0{};
  put(results, at::_ops::multi_margin_loss::call(
      self.get(), target.get(), p.get(), margin.get(), weight.get(), reduction));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight)

// multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_multi_margin_loss_out(
    TensorRef self, TensorRef target, Scalar p, Scalar margin, Maybe<TensorRef> weight,
    int64_t reduction, TensorMut out, Results<>*) try {
  Written written_out{"multi_margin_loss.out", out};
  guard::cleared guard_0{};
  Outputs outputs{"multi_margin_loss.out", {&out}, {self, target, weight}};
  at::_ops::multi_margin_loss_out::call(
      self.get(), target.get(), p.get(), margin.get(), weight.get(), reduction, out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight, out)

// multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_multi_margin_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, Scalar p, Scalar margin,
    Maybe<TensorRef> weight, int64_t reduction, Results<at::Tensor>* results) try {
  put(results, at::_ops::multi_margin_loss_backward::call(
      grad_output.get(), input.get(), target.get(), p.get(), margin.get(), weight.get(),
      reduction));
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight)

// multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_multi_margin_loss_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, Scalar p, Scalar margin,
    Maybe<TensorRef> weight, int64_t reduction, TensorMut grad_input, Results<>*) try {
  at::_ops::multi_margin_loss_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), p.get(), margin.get(), weight.get(), reduction,
      grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, grad_input)

// multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_multilabel_margin_loss(
    TensorRef self, TensorRef target, int64_t reduction, Results<at::Tensor>* results) try {
  guard::cleared guard_0{};
  put(results, at::_ops::multilabel_margin_loss::call(self.get(), target.get(), reduction));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, target)

// multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_multilabel_margin_loss_out(
    TensorRef self, TensorRef target, int64_t reduction, TensorMut out, Results<>*) try {
  Written written_out{"multilabel_margin_loss.out", out};
  guard::cleared guard_0{};
  Outputs outputs{"multilabel_margin_loss.out", {&out}, {self, target}};
  at::_ops::multilabel_margin_loss_out::call(self.get(), target.get(), reduction, out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, out)

// multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target) -> Tensor
SCONCE_EXPORT Status sconce_op_multilabel_margin_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction,
    TensorRef is_target, Results<at::Tensor>* results) try {
  put(results, at::_ops::multilabel_margin_loss_backward::call(
      grad_output.get(), input.get(), target.get(), reduction, is_target.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, target, is_target)

// multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_multilabel_margin_loss_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction,
    TensorRef is_target, TensorMut grad_input, Results<>*) try {
  at::_ops::multilabel_margin_loss_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), reduction, is_target.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, is_target, grad_input)

// multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor output, Tensor is_target)
SCONCE_EXPORT Status sconce_op_multilabel_margin_loss_forward(
    TensorRef input, TensorRef target, int64_t reduction,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::multilabel_margin_loss_forward::call(
      input.get(), target.get(), reduction));
  return ok;
}
SCONCE_CATCH(input, target)

// multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *, Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_multilabel_margin_loss_forward_output(
    TensorRef input, TensorRef target, int64_t reduction, TensorMut output, TensorMut is_target,
    Results<>*) try {
  at::_ops::multilabel_margin_loss_forward_output::call(
      input.get(), target.get(), reduction, output.get(), is_target.get());
  return ok;
}
SCONCE_CATCH(input, target, output, is_target)

// multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_multinomial(
    TensorRef self, int64_t num_samples, bool replacement, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::multinomial::call(self.get(), num_samples, replacement, generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_multinomial_out(
    TensorRef self, int64_t num_samples, bool replacement, Maybe<Generator> generator,
    TensorMut out, Results<>*) try {
  Written written_out{"multinomial.out", out};
  Outputs outputs{"multinomial.out", {&out}, {self}};
  at::_ops::multinomial_out::call(
      self.get(), num_samples, replacement, generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// multiply.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_multiply_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::multiply_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// multiply.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_multiply_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  check::sparse_product(self.get(), other.get());
  guard::cleared guard_0{self};
  put(results, at::_ops::multiply_Tensor::call(self.get(), other.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_multiply__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"multiply_.Scalar", self};
  at::_ops::multiply__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_multiply__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  check::sparse_product(self.get(), other.get());
  check::sparse_offset(self.get(), other.get());
  Written written_self{"multiply_.Tensor", self};
  guard::cleared guard_0{self};
  at::_ops::multiply__Tensor::call(self.get(), other.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_multiply_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  check::sparse_product(self.get(), other.get(), out.get());
  Written written_out{"multiply.out", out};
  guard::cleared guard_0{self};
  Outputs outputs{"multiply.out", {&out}, {self, other}};
  at::_ops::multiply_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// mv(Tensor self, Tensor vec) -> Tensor
SCONCE_EXPORT Status sconce_op_mv(
    TensorRef self, TensorRef vec, Results<at::Tensor>* results) try {
  check::same_world(self.get(), vec.get());
  check::sparse_mv(self.get(), vec.get());
  put(results, at::_ops::mv::call(self.get(), vec.get()));
  return ok;
}
SCONCE_CATCH(self, vec)

// mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mv_out(
    TensorRef self, TensorRef vec, TensorMut out, Results<>*) try {
  check::sparse_mv(self.get(), vec.get(), out.get());
  Written written_out{"mv.out", out};
  Outputs outputs{"mv.out", {&out}, {self, vec}};
  at::_ops::mv_out::call(self.get(), vec.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, vec, out)

// mvlgamma(Tensor self, int p) -> Tensor
SCONCE_EXPORT Status sconce_op_mvlgamma(
    TensorRef self, int64_t p, Results<at::Tensor>* results) try {
  put(results, at::_ops::mvlgamma::call(self.get(), p));
  return ok;
}
SCONCE_CATCH(self)

// mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mvlgamma_(TensorMut self, int64_t p, Results<>*) try {
  Written written_self{"mvlgamma_", self};
  at::_ops::mvlgamma_::call(self.get(), p);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mvlgamma_out(
    TensorRef self, int64_t p, TensorMut out, Results<>*) try {
  Written written_out{"mvlgamma.out", out};
  Outputs outputs{"mvlgamma.out", {&out}, {self}};
  at::_ops::mvlgamma_out::call(self.get(), p, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
