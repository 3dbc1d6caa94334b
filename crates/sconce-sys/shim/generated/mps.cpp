// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _mps_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__mps_convolution(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::_mps_convolution::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _mps_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__mps_convolution_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, TensorMut out, Results<>*) try {
  at::_ops::_mps_convolution_out::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// mps_convolution_backward(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mps_convolution_backward(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mps_convolution_backward_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__mps_convolution_transpose(
    TensorRef input, TensorRef weight, Ints padding, Ints output_padding, Ints stride,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::_mps_convolution_transpose::call(
      input.get(), weight.get(), symbolic(padding), symbolic(output_padding), symbolic(stride),
      symbolic(dilation), groups));
  return ok;
}
SCONCE_CATCH(input, weight)

// _mps_convolution_transpose.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__mps_convolution_transpose_out(
    TensorRef input, TensorRef weight, Ints padding, Ints output_padding, Ints stride,
    Ints dilation, int64_t groups, TensorMut out, Results<>*) try {
  at::_ops::_mps_convolution_transpose_out::call(
      input.get(), weight.get(), symbolic(padding), symbolic(output_padding), symbolic(stride),
      symbolic(dilation), groups, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, out)

// mps_convolution_transpose_backward(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[2] output_mask) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mps_convolution_transpose_backward(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mps_convolution_transpose_backward_out(
    TensorRef input, TensorRef grad_output, TensorRef weight, Ints padding, Ints output_padding,
    Ints stride, Ints dilation, int64_t groups, Flags<2> output_mask, TensorMut out0,
    TensorMut out1, Results<>*) try {
  at::_ops::mps_convolution_transpose_backward_out::call(
      input.get(), grad_output.get(), weight.get(), symbolic(padding), symbolic(output_padding),
      symbolic(stride), symbolic(dilation), groups, output_mask.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, grad_output, weight, out0, out1)

}  // namespace sconce
