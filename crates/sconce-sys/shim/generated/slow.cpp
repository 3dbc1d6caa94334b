// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _slow_conv2d_backward.output_mask(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, bool[3] output_mask) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)
SCONCE_EXPORT Status sconce_op__slow_conv2d_backward_output_mask(
    TensorRef grad_output, TensorRef input, TensorRef weight, Ints kernel_size, Ints stride,
    Ints padding, Flags<3> output_mask, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_slow_conv2d_backward_output_mask::call(
      grad_output.get(), input.get(), weight.get(), symbolic(kernel_size), symbolic(stride),
      symbolic(padding), output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, weight)

// _slow_conv2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, *, Tensor(a!) grad_input, Tensor(b!) grad_weight, Tensor(c!) grad_bias) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op__slow_conv2d_backward_grad_input(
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
SCONCE_EXPORT Status sconce_op__slow_conv2d_backward_output_mask_out(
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
SCONCE_EXPORT Status sconce_op__slow_conv2d_forward(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::_slow_conv2d_forward::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _slow_conv2d_forward.output(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, *, Tensor(a!) output) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__slow_conv2d_forward_output(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, TensorMut output, Results<>*) try {
  at::_ops::_slow_conv2d_forward_output::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), output.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, output)

// slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor
SCONCE_EXPORT Status sconce_op_slow_conv3d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv3d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_slow_conv3d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, TensorMut out, Results<>*) try {
  at::_ops::slow_conv3d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding) -> Tensor
SCONCE_EXPORT Status sconce_op_slow_conv3d_forward(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv3d_forward::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_slow_conv3d_forward_output(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, TensorMut output, Results<>*) try {
  at::_ops::slow_conv3d_forward_output::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), output.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, output)

// slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor
SCONCE_EXPORT Status sconce_op_slow_conv_dilated2d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv_dilated2d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv_dilated2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_slow_conv_dilated2d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::slow_conv_dilated2d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor
SCONCE_EXPORT Status sconce_op_slow_conv_dilated3d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv_dilated3d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv_dilated3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_slow_conv_dilated3d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::slow_conv_dilated3d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1) -> Tensor
SCONCE_EXPORT Status sconce_op_slow_conv_transpose2d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints output_padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv_transpose2d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(output_padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_slow_conv_transpose2d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints output_padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::slow_conv_transpose2d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(output_padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1) -> Tensor
SCONCE_EXPORT Status sconce_op_slow_conv_transpose3d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints output_padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::slow_conv_transpose3d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(output_padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_slow_conv_transpose3d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints output_padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::slow_conv_transpose3d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(output_padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// smm(Tensor self, Tensor mat2) -> Tensor
SCONCE_EXPORT Status sconce_op_smm(
    TensorRef self, TensorRef mat2, Results<at::Tensor>* results) try {
  put(results, at::_ops::smm::call(self.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

// smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor
SCONCE_EXPORT Status sconce_op_smooth_l1_loss(
    TensorRef self, TensorRef target, int64_t reduction, double beta,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::smooth_l1_loss::call(self.get(), target.get(), reduction, beta));
  return ok;
}
SCONCE_CATCH(self, target)

// smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_smooth_l1_loss_out(
    TensorRef self, TensorRef target, int64_t reduction, double beta, TensorMut out,
    Results<>*) try {
  check::loss(self.get(), target.get());
  Written written_out{"smooth_l1_loss.out", out};
  Outputs outputs{"smooth_l1_loss.out", {&out}, {self, target}};
  at::_ops::smooth_l1_loss_out::call(self.get(), target.get(), reduction, beta, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, out)

// smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta) -> Tensor
SCONCE_EXPORT Status sconce_op_smooth_l1_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction, double beta,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::smooth_l1_loss_backward::call(
      grad_output.get(), input.get(), target.get(), reduction, beta));
  return ok;
}
SCONCE_CATCH(grad_output, input, target)

// smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_smooth_l1_loss_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction, double beta,
    TensorMut grad_input, Results<>*) try {
  at::_ops::smooth_l1_loss_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), reduction, beta, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, grad_input)

// _sobol_engine_draw(Tensor quasi, int n, Tensor sobolstate, int dimension, int num_generated, ScalarType? dtype) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__sobol_engine_draw(
    TensorRef quasi, int64_t n, TensorRef sobolstate, int64_t dimension, int64_t num_generated,
    Maybe<DType> dtype, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_sobol_engine_draw::call(
      quasi.get(), n, sobolstate.get(), dimension, num_generated, dtype.get()));
  return ok;
}
SCONCE_CATCH(quasi, sobolstate)

// _sobol_engine_ff_(Tensor(a!) self, int n, Tensor sobolstate, int dimension, int num_generated) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__sobol_engine_ff_(
    TensorMut input, int64_t n, TensorRef sobolstate, int64_t dimension, int64_t num_generated,
    Results<>*) try {
  at::_ops::_sobol_engine_ff_::call(input.get(), n, sobolstate.get(), dimension, num_generated);
  return ok;
}
SCONCE_CATCH(input, sobolstate)

// _sobol_engine_initialize_state_(Tensor(a!) self, int dimension) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__sobol_engine_initialize_state_(
    TensorMut input, int64_t dimension, Results<>*) try {
  at::_ops::_sobol_engine_initialize_state_::call(input.get(), dimension);
  return ok;
}
SCONCE_CATCH(input)

// _sobol_engine_scramble_(Tensor(a!) self, Tensor ltm, int dimension) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__sobol_engine_scramble_(
    TensorMut input, TensorRef ltm, int64_t dimension, Results<>*) try {
  at::_ops::_sobol_engine_scramble_::call(input.get(), ltm.get(), dimension);
  return ok;
}
SCONCE_CATCH(input, ltm)

// soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_soft_margin_loss(
    TensorRef self, TensorRef target, int64_t reduction, Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  check::sparse_product(self.get(), target.get());
  put(results, at::_ops::soft_margin_loss::call(self.get(), target.get(), reduction));
  return ok;
}
SCONCE_CATCH(self, target)

// soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_soft_margin_loss_out(
    TensorRef self, TensorRef target, int64_t reduction, TensorMut out, Results<>*) try {
  check::loss(self.get(), target.get());
  check::sparse_product(self.get(), target.get());
  Written written_out{"soft_margin_loss.out", out};
  Outputs outputs{"soft_margin_loss.out", {&out}, {self, target}};
  at::_ops::soft_margin_loss_out::call(self.get(), target.get(), reduction, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, out)

// soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
SCONCE_EXPORT Status sconce_op_soft_margin_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::soft_margin_loss_backward::call(
      grad_output.get(), input.get(), target.get(), reduction));
  return ok;
}
SCONCE_CATCH(grad_output, input, target)

// soft_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_soft_margin_loss_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction,
    TensorMut grad_input, Results<>*) try {
  at::_ops::soft_margin_loss_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), reduction, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, grad_input)

// _softmax(Tensor self, int dim, bool half_to_float) -> Tensor
SCONCE_EXPORT Status sconce_op__softmax(
    TensorRef input, int64_t dim, bool half_to_float, Results<at::Tensor>* results) try {
  put(results, at::_ops::_softmax::call(input.get(), dim, half_to_float));
  return ok;
}
SCONCE_CATCH(input)

// _softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__softmax_out(
    TensorRef input, int64_t dim, bool half_to_float, TensorMut out, Results<>*) try {
  at::_ops::_softmax_out::call(input.get(), dim, half_to_float, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_softmax_int(
    TensorRef self, int64_t dim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::softmax_int::call(self.get(), dim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_softmax_int_out(
    TensorRef self, int64_t dim, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"softmax.int_out", out};
  Outputs outputs{"softmax.int_out", {&out}, {self}};
  at::_ops::softmax_int_out::call(self.get(), dim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor
SCONCE_EXPORT Status sconce_op__softmax_backward_data(
    TensorRef grad_output, TensorRef output, int64_t dim, DType input_dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_softmax_backward_data::call(
      grad_output.get(), output.get(), dim, input_dtype.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output)

// _softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__softmax_backward_data_out(
    TensorRef grad_output, TensorRef output, int64_t dim, DType input_dtype, TensorMut grad_input,
    Results<>*) try {
  at::_ops::_softmax_backward_data_out::call(
      grad_output.get(), output.get(), dim, input_dtype.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, grad_input)

// softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor
SCONCE_EXPORT Status sconce_op_softplus(
    TensorRef self, Scalar beta, Scalar threshold, Results<at::Tensor>* results) try {
  put(results, at::_ops::softplus::call(self.get(), beta.get(), threshold.get()));
  return ok;
}
SCONCE_CATCH(self)

// softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_softplus_out(
    TensorRef self, Scalar beta, Scalar threshold, TensorMut out, Results<>*) try {
  Written written_out{"softplus.out", out};
  Outputs outputs{"softplus.out", {&out}, {self}};
  at::_ops::softplus_out::call(self.get(), beta.get(), threshold.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor
SCONCE_EXPORT Status sconce_op_softplus_backward(
    TensorRef grad_output, TensorRef input, Scalar beta, Scalar threshold,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::softplus_backward::call(
      grad_output.get(), input.get(), beta.get(), threshold.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_softplus_backward_grad_input(
    TensorRef grad_output, TensorRef input, Scalar beta, Scalar threshold, TensorMut grad_input,
    Results<>*) try {
  at::_ops::softplus_backward_grad_input::call(
      grad_output.get(), input.get(), beta.get(), threshold.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
SCONCE_EXPORT Status sconce_op_softshrink(
    TensorRef self, Scalar lambd, Results<at::Tensor>* results) try {
  put(results, at::_ops::softshrink::call(self.get(), lambd.get()));
  return ok;
}
SCONCE_CATCH(self)

// softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_softshrink_out(
    TensorRef self, Scalar lambd, TensorMut out, Results<>*) try {
  Written written_out{"softshrink.out", out};
  Outputs outputs{"softshrink.out", {&out}, {self}};
  at::_ops::softshrink_out::call(self.get(), lambd.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor
SCONCE_EXPORT Status sconce_op_softshrink_backward(
    TensorRef grad_output, TensorRef input, Scalar lambd, Results<at::Tensor>* results) try {
  put(results, at::_ops::softshrink_backward::call(grad_output.get(), input.get(), lambd.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_softshrink_backward_grad_input(
    TensorRef grad_output, TensorRef input, Scalar lambd, TensorMut grad_input, Results<>*) try {
  at::_ops::softshrink_backward_grad_input::call(
      grad_output.get(), input.get(), lambd.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_sort_stable(
    TensorRef self, Maybe<bool> stable, int64_t dim, bool descending,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::sort_stable::call(self.get(), stable.get(), dim, descending));
  return ok;
}
SCONCE_CATCH(self)

// sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT Status sconce_op_sort_values_stable(
    TensorRef self, Maybe<bool> stable, int64_t dim, bool descending, TensorMut values,
    TensorMut indices, Results<>*) try {
  Written written_values{"sort.values_stable", values};
  Written written_indices{"sort.values_stable", indices};
  Outputs outputs{"sort.values_stable", {&values, &indices}, {self}};
  at::_ops::sort_values_stable::call(
      self.get(), stable.get(), dim, descending, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

}  // namespace sconce
