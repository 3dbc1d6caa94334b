// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cudnn_affine_grid_generator(Tensor theta, int N, int C, int H, int W) -> Tensor grid
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_affine_grid_generator(
    TensorRef theta, int64_t n, int64_t c, int64_t h, int64_t w, Results<at::Tensor>* results) try {
  put(results, at::_ops::cudnn_affine_grid_generator::call(theta.get(), n, c, h, w));
  return ok;
}
SCONCE_CATCH(theta)

// cudnn_affine_grid_generator.out(Tensor theta, int N, int C, int H, int W, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_affine_grid_generator_out(
    TensorRef theta, int64_t n, int64_t c, int64_t h, int64_t w, TensorMut out, Results<>*) try {
  at::_ops::cudnn_affine_grid_generator_out::call(theta.get(), n, c, h, w, out.get());
  return ok;
}
SCONCE_CATCH(theta, out)

// cudnn_affine_grid_generator_backward(Tensor grad, int N, int C, int H, int W) -> Tensor grad_theta
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_affine_grid_generator_backward(
    TensorRef grad, int64_t n, int64_t c, int64_t h, int64_t w, Results<at::Tensor>* results) try {
  put(results, at::_ops::cudnn_affine_grid_generator_backward::call(grad.get(), n, c, h, w));
  return ok;
}
SCONCE_CATCH(grad)

// cudnn_affine_grid_generator_backward.out(Tensor grad, int N, int C, int H, int W, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_affine_grid_generator_backward_out(
    TensorRef grad, int64_t n, int64_t c, int64_t h, int64_t w, TensorMut out, Results<>*) try {
  at::_ops::cudnn_affine_grid_generator_backward_out::call(grad.get(), n, c, h, w, out.get());
  return ok;
}
SCONCE_CATCH(grad, out)

// _cudnn_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, Tensor attn_bias, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, *, float? scale=None) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_attention_backward(
    TensorRef grad_out, TensorRef query, TensorRef key, TensorRef value, TensorRef out,
    TensorRef logsumexp, TensorRef philox_seed, TensorRef philox_offset, TensorRef attn_bias,
    TensorRef cum_seq_q, TensorRef cum_seq_k, int64_t max_q, int64_t max_k, double dropout_p,
    bool is_causal, Maybe<double> scale, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_cudnn_attention_backward::call(
      grad_out.get(), query.get(), key.get(), value.get(), out.get(), logsumexp.get(),
      philox_seed.get(), philox_offset.get(), attn_bias.get(), cum_seq_q.get(), cum_seq_k.get(),
      max_q, max_k, dropout_p, is_causal, scale.get()));
  return ok;
}
SCONCE_CATCH(
    grad_out, query, key, value, out, logsumexp, philox_seed, philox_offset, attn_bias, cum_seq_q,
    cum_seq_k)

// _cudnn_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None, Tensor? seqused_k=None, Tensor? block_table=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_attention_forward(
    TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> attn_bias,
    Maybe<TensorRef> cum_seq_q, Maybe<TensorRef> cum_seq_k, int64_t max_q, int64_t max_k,
    bool compute_log_sumexp, double dropout_p, bool is_causal, bool return_debug_mask,
    Maybe<double> scale, [[maybe_unused]] Maybe<TensorRef> seqused_k,
    [[maybe_unused]] Maybe<TensorRef> block_table,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, c10::SymInt, c10::SymInt, at::Tensor, at::Tensor, at::Tensor>* results) try {
#if SCONCE_SINCE(2, 14)
  put(results, at::_ops::_cudnn_attention_forward::call(
      query.get(), key.get(), value.get(), attn_bias.get(), cum_seq_q.get(), cum_seq_k.get(), max_q,
      max_k, compute_log_sumexp, dropout_p, is_causal, return_debug_mask, scale.get(),
      seqused_k.get(), block_table.get()));
#else
  put(results, at::_ops::_cudnn_attention_forward::call(
      query.get(), key.get(), value.get(), attn_bias.get(), cum_seq_q.get(), cum_seq_k.get(), max_q,
      max_k, compute_log_sumexp, dropout_p, is_causal, return_debug_mask, scale.get()));
#endif
  return ok;
}
SCONCE_CATCH(query, key, value, attn_bias, cum_seq_q, cum_seq_k, seqused_k, block_table)

#if SCONCE_SINCE(2, 15)
// _cudnn_attention_forward_no_dropout_inplace(Tensor(a!) out, Tensor query, Tensor key, Tensor value, Tensor cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, bool is_causal=False, *, float? scale=None, Tensor? seqused_k=None, Tensor? block_table=None) -> Tensor logsumexp
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_attention_forward_no_dropout_inplace(
    TensorMut out, TensorRef query, TensorRef key, TensorRef value, TensorRef cum_seq_q,
    Maybe<TensorRef> cum_seq_k, int64_t max_q, int64_t max_k, bool is_causal, Maybe<double> scale,
    Maybe<TensorRef> seqused_k, Maybe<TensorRef> block_table, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cudnn_attention_forward_no_dropout_inplace::call(
      out.get(), query.get(), key.get(), value.get(), cum_seq_q.get(), cum_seq_k.get(), max_q,
      max_k, is_causal, scale.get(), seqused_k.get(), block_table.get()));
  return ok;
}
SCONCE_CATCH(out, query, key, value, cum_seq_q, cum_seq_k, seqused_k, block_table)
#endif

// cudnn_batch_norm(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_batch_norm(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, bool training, double exponential_average_factor, double epsilon,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::cudnn_batch_norm::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training,
      exponential_average_factor, epsilon));
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var)

// cudnn_batch_norm.out(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_batch_norm_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, bool training, double exponential_average_factor, double epsilon,
    TensorMut out0, TensorMut out1, TensorMut out2, TensorMut out3, Results<>*) try {
  at::_ops::cudnn_batch_norm_out::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training,
      exponential_average_factor, epsilon, out0.get(), out1.get(), out2.get(), out3.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var, out0, out1, out2, out3)

// cudnn_batch_norm_backward(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, Tensor reserveSpace) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_batch_norm_backward(
    TensorRef input, TensorRef grad_output, TensorRef weight, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, Maybe<TensorRef> save_mean, Maybe<TensorRef> save_var,
    double epsilon, TensorRef reserve_space,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::cudnn_batch_norm_backward::call(
      input.get(), grad_output.get(), weight.get(), running_mean.get(), running_var.get(),
      save_mean.get(), save_var.get(), epsilon, reserve_space.get()));
  return ok;
}
SCONCE_CATCH(
    input, grad_output, weight, running_mean, running_var, save_mean, save_var, reserve_space)

// cudnn_batch_norm_backward.out(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, Tensor reserveSpace, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_batch_norm_backward_out(
    TensorRef input, TensorRef grad_output, TensorRef weight, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, Maybe<TensorRef> save_mean, Maybe<TensorRef> save_var,
    double epsilon, TensorRef reserve_space, TensorMut out0, TensorMut out1, TensorMut out2,
    Results<>*) try {
  at::_ops::cudnn_batch_norm_backward_out::call(
      input.get(), grad_output.get(), weight.get(), running_mean.get(), running_var.get(),
      save_mean.get(), save_var.get(), epsilon, reserve_space.get(), out0.get(), out1.get(),
      out2.get());
  return ok;
}
SCONCE_CATCH(
    input, grad_output, weight, running_mean, running_var, save_mean, save_var, reserve_space, out0,
    out1, out2)

// cudnn_convolution(Tensor self, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_convolution(
    TensorRef input, TensorRef weight, Ints padding, Ints stride, Ints dilation, int64_t groups,
    bool benchmark, bool deterministic, bool allow_tf32, Results<at::Tensor>* results) try {
  put(results, at::_ops::cudnn_convolution::call(
      input.get(), weight.get(), symbolic(padding), symbolic(stride), symbolic(dilation), groups,
      benchmark, deterministic, allow_tf32));
  return ok;
}
SCONCE_CATCH(input, weight)

// cudnn_convolution.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_convolution_out(
    TensorRef input, TensorRef weight, Ints padding, Ints stride, Ints dilation, int64_t groups,
    bool benchmark, bool deterministic, bool allow_tf32, TensorMut out, Results<>*) try {
  at::_ops::cudnn_convolution_out::call(
      input.get(), weight.get(), symbolic(padding), symbolic(stride), symbolic(dilation), groups,
      benchmark, deterministic, allow_tf32, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, out)

// cudnn_convolution_add_relu(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_convolution_add_relu(
    TensorRef input, TensorRef weight, TensorRef z, Maybe<Scalar> alpha, Maybe<TensorRef> bias,
    Ints stride, Ints padding, Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::cudnn_convolution_add_relu::call(
      input.get(), weight.get(), z.get(), alpha.get(), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), groups));
  return ok;
}
SCONCE_CATCH(input, weight, z, bias)

// cudnn_convolution_add_relu.out(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_convolution_add_relu_out(
    TensorRef input, TensorRef weight, TensorRef z, Maybe<Scalar> alpha, Maybe<TensorRef> bias,
    Ints stride, Ints padding, Ints dilation, int64_t groups, TensorMut out, Results<>*) try {
  at::_ops::cudnn_convolution_add_relu_out::call(
      input.get(), weight.get(), z.get(), alpha.get(), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), groups, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, z, bias, out)

// cudnn_convolution_relu(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_convolution_relu(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::cudnn_convolution_relu::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), groups));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// cudnn_convolution_relu.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_convolution_relu_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, int64_t groups, TensorMut out, Results<>*) try {
  at::_ops::cudnn_convolution_relu_out::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), groups, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// cudnn_convolution_transpose(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_convolution_transpose(
    TensorRef input, TensorRef weight, Ints padding, Ints output_padding, Ints stride,
    Ints dilation, int64_t groups, bool benchmark, bool deterministic, bool allow_tf32,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::cudnn_convolution_transpose::call(
      input.get(), weight.get(), symbolic(padding), symbolic(output_padding), symbolic(stride),
      symbolic(dilation), groups, benchmark, deterministic, allow_tf32));
  return ok;
}
SCONCE_CATCH(input, weight)

// cudnn_convolution_transpose.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_convolution_transpose_out(
    TensorRef input, TensorRef weight, Ints padding, Ints output_padding, Ints stride,
    Ints dilation, int64_t groups, bool benchmark, bool deterministic, bool allow_tf32,
    TensorMut out, Results<>*) try {
  at::_ops::cudnn_convolution_transpose_out::call(
      input.get(), weight.get(), symbolic(padding), symbolic(output_padding), symbolic(stride),
      symbolic(dilation), groups, benchmark, deterministic, allow_tf32, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, out)

// _cudnn_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_ctc_loss(
    TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    bool deterministic, bool zero_infinity, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_cudnn_ctc_loss::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      deterministic, zero_infinity));
  return ok;
}
SCONCE_CATCH(log_probs, targets)

// _cudnn_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_ctc_loss_Tensor(
    TensorRef log_probs, TensorRef targets, TensorRef input_lengths, TensorRef target_lengths,
    int64_t blank, bool deterministic, bool zero_infinity,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_cudnn_ctc_loss_Tensor::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      deterministic, zero_infinity));
  return ok;
}
SCONCE_CATCH(log_probs, targets, input_lengths, target_lengths)

// _cudnn_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_ctc_loss_out(
    TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    bool deterministic, bool zero_infinity, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_cudnn_ctc_loss_out::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      deterministic, zero_infinity, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(log_probs, targets, out0, out1)

// cudnn_grid_sampler(Tensor self, Tensor grid) -> Tensor output
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_grid_sampler(
    TensorRef input, TensorRef grid, Results<at::Tensor>* results) try {
  put(results, at::_ops::cudnn_grid_sampler::call(input.get(), grid.get()));
  return ok;
}
SCONCE_CATCH(input, grid)

// cudnn_grid_sampler.out(Tensor self, Tensor grid, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_grid_sampler_out(
    TensorRef input, TensorRef grid, TensorMut out, Results<>*) try {
  at::_ops::cudnn_grid_sampler_out::call(input.get(), grid.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, grid, out)

// cudnn_grid_sampler_backward(Tensor self, Tensor grid, Tensor grad_output) -> (Tensor grad_self, Tensor grad_grid)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_grid_sampler_backward(
    TensorRef input, TensorRef grid, TensorRef grad_output,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::cudnn_grid_sampler_backward::call(
      input.get(), grid.get(), grad_output.get()));
  return ok;
}
SCONCE_CATCH(input, grid, grad_output)

// cudnn_grid_sampler_backward.out(Tensor self, Tensor grid, Tensor grad_output, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_grid_sampler_backward_out(
    TensorRef input, TensorRef grid, TensorRef grad_output, TensorMut out0, TensorMut out1,
    Results<>*) try {
  at::_ops::cudnn_grid_sampler_backward_out::call(
      input.get(), grid.get(), grad_output.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, grid, grad_output, out0, out1)

// _cudnn_init_dropout_state(float dropout, bool train, int dropout_seed, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_init_dropout_state(
    double dropout, bool train, int64_t dropout_seed, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cudnn_init_dropout_state::call(
      dropout, train, dropout_seed, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// _cudnn_init_dropout_state.out(float dropout, bool train, int dropout_seed, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_init_dropout_state_out(
    double dropout, bool train, int64_t dropout_seed, TensorMut out, Results<>*) try {
  at::_ops::_cudnn_init_dropout_state_out::call(dropout, train, dropout_seed, out.get());
  return ok;
}
SCONCE_CATCH(out)

// cudnn_is_acceptable(Tensor self) -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cudnn_is_acceptable(
    TensorRef input, Results<bool>* results) try {
  put(results, at::_ops::cudnn_is_acceptable::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _cudnn_rnn(Tensor input, Tensor[] weight, int weight_stride0, Tensor? weight_buf, Tensor hx, Tensor? cx, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state) -> (Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_rnn(
    TensorRef input, Tensors weight, int64_t weight_stride0, Maybe<TensorRef> weight_buf,
    TensorRef hx, Maybe<TensorRef> cx, int64_t mode, int64_t hidden_size, int64_t proj_size,
    int64_t num_layers, bool batch_first, double dropout, bool train, bool bidirectional,
    Ints batch_sizes, Maybe<TensorRef> dropout_state,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_cudnn_rnn::call(
      input.get(), weight.get(), weight_stride0, weight_buf.get(), hx.get(), cx.get(), mode,
      hidden_size, proj_size, num_layers, batch_first, dropout, train, bidirectional,
      symbolic(batch_sizes), dropout_state.get()));
  return ok;
}
SCONCE_CATCH(input, weight, weight_buf, hx, cx, dropout_state)

// _cudnn_rnn.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor? weight_buf, Tensor hx, Tensor? cx, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_rnn_out(
    TensorRef input, Tensors weight, int64_t weight_stride0, Maybe<TensorRef> weight_buf,
    TensorRef hx, Maybe<TensorRef> cx, int64_t mode, int64_t hidden_size, int64_t proj_size,
    int64_t num_layers, bool batch_first, double dropout, bool train, bool bidirectional,
    Ints batch_sizes, Maybe<TensorRef> dropout_state, TensorMut out0, TensorMut out1,
    TensorMut out2, TensorMut out3, TensorMut out4, Results<>*) try {
  at::_ops::_cudnn_rnn_out::call(
      input.get(), weight.get(), weight_stride0, weight_buf.get(), hx.get(), cx.get(), mode,
      hidden_size, proj_size, num_layers, batch_first, dropout, train, bidirectional,
      symbolic(batch_sizes), dropout_state.get(), out0.get(), out1.get(), out2.get(), out3.get(),
      out4.get());
  return ok;
}
SCONCE_CATCH(input, weight, weight_buf, hx, cx, dropout_state, out0, out1, out2, out3, out4)

// _cudnn_rnn_backward(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask) -> (Tensor, Tensor, Tensor, Tensor[])
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_rnn_backward(
    TensorRef input, Tensors weight, int64_t weight_stride0, TensorRef weight_buf, TensorRef hx,
    Maybe<TensorRef> cx, TensorRef output, Maybe<TensorRef> grad_output, Maybe<TensorRef> grad_hy,
    Maybe<TensorRef> grad_cy, int64_t mode, int64_t hidden_size, int64_t proj_size,
    int64_t num_layers, bool batch_first, double dropout, bool train, bool bidirectional,
    Ints batch_sizes, Maybe<TensorRef> dropout_state, TensorRef reserve, Flags<4> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_cudnn_rnn_backward::call(
      input.get(), weight.get(), weight_stride0, weight_buf.get(), hx.get(), cx.get(), output.get(),
      grad_output.get(), grad_hy.get(), grad_cy.get(), mode, hidden_size, proj_size, num_layers,
      batch_first, dropout, train, bidirectional, symbolic(batch_sizes), dropout_state.get(),
      reserve.get(), output_mask.get()));
  return ok;
}
SCONCE_CATCH(
    input, weight, weight_buf, hx, cx, output, grad_output, grad_hy, grad_cy, dropout_state,
    reserve)

// _cudnn_rnn_backward.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!)[] out3) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_rnn_backward_out(
    TensorRef input, Tensors weight, int64_t weight_stride0, TensorRef weight_buf, TensorRef hx,
    Maybe<TensorRef> cx, TensorRef output, Maybe<TensorRef> grad_output, Maybe<TensorRef> grad_hy,
    Maybe<TensorRef> grad_cy, int64_t mode, int64_t hidden_size, int64_t proj_size,
    int64_t num_layers, bool batch_first, double dropout, bool train, bool bidirectional,
    Ints batch_sizes, Maybe<TensorRef> dropout_state, TensorRef reserve, Flags<4> output_mask,
    TensorMut out0, TensorMut out1, TensorMut out2, Tensors out3, Results<>*) try {
  at::_ops::_cudnn_rnn_backward_out::call(
      input.get(), weight.get(), weight_stride0, weight_buf.get(), hx.get(), cx.get(), output.get(),
      grad_output.get(), grad_hy.get(), grad_cy.get(), mode, hidden_size, proj_size, num_layers,
      batch_first, dropout, train, bidirectional, symbolic(batch_sizes), dropout_state.get(),
      reserve.get(), output_mask.get(), out0.get(), out1.get(), out2.get(), out3.get());
  return ok;
}
SCONCE_CATCH(
    input, weight, weight_buf, hx, cx, output, grad_output, grad_hy, grad_cy, dropout_state,
    reserve, out0, out1, out2, out3)

// _cudnn_rnn_flatten_weight(Tensor[] weight_arr, int weight_stride0, SymInt input_size, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, bool bidirectional) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_rnn_flatten_weight(
    Tensors weight_arr, int64_t weight_stride0, int64_t input_size, int64_t mode,
    int64_t hidden_size, int64_t proj_size, int64_t num_layers, bool batch_first,
    bool bidirectional, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cudnn_rnn_flatten_weight::call(
      weight_arr.get(), weight_stride0, input_size, mode, hidden_size, proj_size, num_layers,
      batch_first, bidirectional));
  return ok;
}
SCONCE_CATCH(weight_arr)

// _cudnn_rnn_flatten_weight.out(Tensor[] weight_arr, int weight_stride0, SymInt input_size, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, bool bidirectional, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cudnn_rnn_flatten_weight_out(
    Tensors weight_arr, int64_t weight_stride0, int64_t input_size, int64_t mode,
    int64_t hidden_size, int64_t proj_size, int64_t num_layers, bool batch_first,
    bool bidirectional, TensorMut out, Results<>*) try {
  at::_ops::_cudnn_rnn_flatten_weight_out::call(
      weight_arr.get(), weight_stride0, input_size, mode, hidden_size, proj_size, num_layers,
      batch_first, bidirectional, out.get());
  return ok;
}
SCONCE_CATCH(weight_arr, out)

}  // namespace sconce
