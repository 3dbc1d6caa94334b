// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// miopen_batch_norm(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_batch_norm(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, bool training, double exponential_average_factor, double epsilon,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::miopen_batch_norm::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training,
      exponential_average_factor, epsilon));
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var)

// miopen_batch_norm.out(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_batch_norm_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, bool training, double exponential_average_factor, double epsilon,
    TensorMut out0, TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::miopen_batch_norm_out::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training,
      exponential_average_factor, epsilon, out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var, out0, out1, out2)

// miopen_batch_norm_backward(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_batch_norm_backward(
    TensorRef input, TensorRef grad_output, TensorRef weight, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, Maybe<TensorRef> save_mean, Maybe<TensorRef> save_var,
    double epsilon, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::miopen_batch_norm_backward::call(
      input.get(), grad_output.get(), weight.get(), running_mean.get(), running_var.get(),
      save_mean.get(), save_var.get(), epsilon));
  return ok;
}
SCONCE_CATCH(input, grad_output, weight, running_mean, running_var, save_mean, save_var)

// miopen_batch_norm_backward.out(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_batch_norm_backward_out(
    TensorRef input, TensorRef grad_output, TensorRef weight, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, Maybe<TensorRef> save_mean, Maybe<TensorRef> save_var,
    double epsilon, TensorMut out0, TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::miopen_batch_norm_backward_out::call(
      input.get(), grad_output.get(), weight.get(), running_mean.get(), running_var.get(),
      save_mean.get(), save_var.get(), epsilon, out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(
    input, grad_output, weight, running_mean, running_var, save_mean, save_var, out0, out1, out2)

// miopen_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_convolution(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, bool benchmark, bool deterministic,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::miopen_convolution::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups, benchmark, deterministic));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// miopen_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_convolution_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, bool benchmark, bool deterministic, TensorMut out,
    Results<>*) try {
  at::_ops::miopen_convolution_out::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups, benchmark, deterministic, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// miopen_convolution_add_relu(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_convolution_add_relu(
    TensorRef input, TensorRef weight, TensorRef z, Maybe<Scalar> alpha, Maybe<TensorRef> bias,
    Ints stride, Ints padding, Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::miopen_convolution_add_relu::call(
      input.get(), weight.get(), z.get(), alpha.get(), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), groups));
  return ok;
}
SCONCE_CATCH(input, weight, z, bias)

// miopen_convolution_relu(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_convolution_relu(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::miopen_convolution_relu::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), groups));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// miopen_convolution_transpose(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_convolution_transpose(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints output_padding,
    Ints stride, Ints dilation, int64_t groups, bool benchmark, bool deterministic,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::miopen_convolution_transpose::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(output_padding),
      symbolic(stride), symbolic(dilation), groups, benchmark, deterministic));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// miopen_convolution_transpose.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_convolution_transpose_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints output_padding,
    Ints stride, Ints dilation, int64_t groups, bool benchmark, bool deterministic, TensorMut out,
    Results<>*) try {
  at::_ops::miopen_convolution_transpose_out::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(output_padding),
      symbolic(stride), symbolic(dilation), groups, benchmark, deterministic, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// miopen_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_ctc_loss(
    TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    bool deterministic, bool zero_infinity, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::miopen_ctc_loss::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      deterministic, zero_infinity));
  return ok;
}
SCONCE_CATCH(log_probs, targets)

// miopen_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_ctc_loss_Tensor(
    TensorRef log_probs, TensorRef targets, TensorRef input_lengths, TensorRef target_lengths,
    int64_t blank, bool deterministic, bool zero_infinity,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::miopen_ctc_loss_Tensor::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      deterministic, zero_infinity));
  return ok;
}
SCONCE_CATCH(log_probs, targets, input_lengths, target_lengths)

// miopen_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_ctc_loss_out(
    TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    bool deterministic, bool zero_infinity, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::miopen_ctc_loss_out::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      deterministic, zero_infinity, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(log_probs, targets, out0, out1)

// miopen_depthwise_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_depthwise_convolution(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, bool benchmark, bool deterministic,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::miopen_depthwise_convolution::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups, benchmark, deterministic));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// miopen_depthwise_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_depthwise_convolution_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Ints dilation, int64_t groups, bool benchmark, bool deterministic, TensorMut out,
    Results<>*) try {
  at::_ops::miopen_depthwise_convolution_out::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride),
      symbolic(dilation), groups, benchmark, deterministic, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// miopen_rnn(Tensor input, Tensor[] weight, int weight_stride0, Tensor hx, Tensor? cx, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state) -> (Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_rnn(
    TensorRef input, Tensors weight, int64_t weight_stride0, TensorRef hx, Maybe<TensorRef> cx,
    int64_t mode, int64_t hidden_size, int64_t num_layers, bool batch_first, double dropout,
    bool train, bool bidirectional, Ints batch_sizes, Maybe<TensorRef> dropout_state,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::miopen_rnn::call(
      input.get(), weight.get(), weight_stride0, hx.get(), cx.get(), mode, hidden_size, num_layers,
      batch_first, dropout, train, bidirectional, batch_sizes.get(), dropout_state.get()));
  return ok;
}
SCONCE_CATCH(input, weight, hx, cx, dropout_state)

// miopen_rnn.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor hx, Tensor? cx, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_rnn_out(
    TensorRef input, Tensors weight, int64_t weight_stride0, TensorRef hx, Maybe<TensorRef> cx,
    int64_t mode, int64_t hidden_size, int64_t num_layers, bool batch_first, double dropout,
    bool train, bool bidirectional, Ints batch_sizes, Maybe<TensorRef> dropout_state,
    TensorMut out0, TensorMut out1, TensorMut out2, TensorMut out3, TensorMut out4,
    Results<>*) try {
  at::_ops::miopen_rnn_out::call(
      input.get(), weight.get(), weight_stride0, hx.get(), cx.get(), mode, hidden_size, num_layers,
      batch_first, dropout, train, bidirectional, batch_sizes.get(), dropout_state.get(),
      out0.get(), out1.get(), out2.get(), out3.get(), out4.get());
  return ok;
}
SCONCE_CATCH(input, weight, hx, cx, dropout_state, out0, out1, out2, out3, out4)

// miopen_rnn_backward(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask) -> (Tensor, Tensor, Tensor, Tensor[])
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_rnn_backward(
    TensorRef input, Tensors weight, int64_t weight_stride0, TensorRef weight_buf, TensorRef hx,
    Maybe<TensorRef> cx, TensorRef output, Maybe<TensorRef> grad_output, Maybe<TensorRef> grad_hy,
    Maybe<TensorRef> grad_cy, int64_t mode, int64_t hidden_size, int64_t num_layers,
    bool batch_first, double dropout, bool train, bool bidirectional, Ints batch_sizes,
    Maybe<TensorRef> dropout_state, TensorRef reserve, Flags<4> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::miopen_rnn_backward::call(
      input.get(), weight.get(), weight_stride0, weight_buf.get(), hx.get(), cx.get(), output.get(),
      grad_output.get(), grad_hy.get(), grad_cy.get(), mode, hidden_size, num_layers, batch_first,
      dropout, train, bidirectional, batch_sizes.get(), dropout_state.get(), reserve.get(),
      output_mask.get()));
  return ok;
}
SCONCE_CATCH(
    input, weight, weight_buf, hx, cx, output, grad_output, grad_hy, grad_cy, dropout_state,
    reserve)

// miopen_rnn_backward.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!)[] out3) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_miopen_rnn_backward_out(
    TensorRef input, Tensors weight, int64_t weight_stride0, TensorRef weight_buf, TensorRef hx,
    Maybe<TensorRef> cx, TensorRef output, Maybe<TensorRef> grad_output, Maybe<TensorRef> grad_hy,
    Maybe<TensorRef> grad_cy, int64_t mode, int64_t hidden_size, int64_t num_layers,
    bool batch_first, double dropout, bool train, bool bidirectional, Ints batch_sizes,
    Maybe<TensorRef> dropout_state, TensorRef reserve, Flags<4> output_mask, TensorMut out0,
    TensorMut out1, TensorMut out2, Tensors out3, Results<>*) try {
  at::_ops::miopen_rnn_backward_out::call(
      input.get(), weight.get(), weight_stride0, weight_buf.get(), hx.get(), cx.get(), output.get(),
      grad_output.get(), grad_hy.get(), grad_cy.get(), mode, hidden_size, num_layers, batch_first,
      dropout, train, bidirectional, batch_sizes.get(), dropout_state.get(), reserve.get(),
      output_mask.get(), out0.get(), out1.get(), out2.get(), out3.get());
  return ok;
}
SCONCE_CATCH(
    input, weight, weight_buf, hx, cx, output, grad_output, grad_hy, grad_cy, dropout_state,
    reserve, out0, out1, out2, out3)

}  // namespace sconce
