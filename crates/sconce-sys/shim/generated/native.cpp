// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_batch_norm(
    TensorRef self, Maybe<TensorRef> weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, bool training, double momentum, double eps,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::batch_norm(
      self.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training);
  guard::statistics guard_0{self, weight, running_mean, running_var, training};
  put(results, at::_ops::native_batch_norm::call(
      self.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training,
      momentum, eps));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, running_mean, running_var)

// native_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_batch_norm_out(
    TensorRef self, Maybe<TensorRef> weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, bool training, double momentum, double eps, TensorMut out,
    TensorMut save_mean, TensorMut save_invstd, Results<>*) try {
  check::batch_norm(
      self.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training);
  Written written_out{"native_batch_norm.out", out};
  Written written_save_mean{"native_batch_norm.out", save_mean};
  Written written_save_invstd{"native_batch_norm.out", save_invstd};
  guard::packed guard_0{self};
  Outputs outputs{
      "native_batch_norm.out", {&out, &save_mean, &save_invstd},
      {self, weight, bias, running_mean, running_var}};
  at::_ops::native_batch_norm_out::call(
      self.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training,
      momentum, eps, out.get(), save_mean.get(), save_invstd.get());
  outputs.finish();
  guard_0.finish();
  written_save_invstd.finish();
  written_save_mean.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, running_mean, running_var, out, save_mean, save_invstd)

// native_batch_norm_backward(Tensor grad_out, Tensor input, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float eps, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_batch_norm_backward(
    TensorRef grad_out, TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, Maybe<TensorRef> save_mean, Maybe<TensorRef> save_invstd,
    bool train, double eps, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::native_batch_norm_backward::call(
      grad_out.get(), input.get(), weight.get(), running_mean.get(), running_var.get(),
      save_mean.get(), save_invstd.get(), train, eps, output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_out, input, weight, running_mean, running_var, save_mean, save_invstd)

// native_batch_norm_backward.out(Tensor grad_out, Tensor input, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float eps, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_batch_norm_backward_out(
    TensorRef grad_out, TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, Maybe<TensorRef> save_mean, Maybe<TensorRef> save_invstd,
    bool train, double eps, Flags<3> output_mask, TensorMut out0, TensorMut out1, TensorMut out2,
    Results<>*) try {
  at::_ops::native_batch_norm_backward_out::call(
      grad_out.get(), input.get(), weight.get(), running_mean.get(), running_var.get(),
      save_mean.get(), save_invstd.get(), train, eps, output_mask.get(), out0.get(), out1.get(),
      out2.get());
  return ok;
}
SCONCE_CATCH(
    grad_out, input, weight, running_mean, running_var, save_mean, save_invstd, out0, out1, out2)

// _native_batch_norm_legit(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__native_batch_norm_legit(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorMut running_mean,
    TensorMut running_var, bool training, double momentum, double eps,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::batch_norm(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training);
  check::not_mkldnn(input.get());
  put(results, at::_ops::_native_batch_norm_legit::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training,
      momentum, eps));
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var)

// _native_batch_norm_legit.no_stats(Tensor input, Tensor? weight, Tensor? bias, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__native_batch_norm_legit_no_stats(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, bool training, double momentum,
    double eps, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::batch_norm(input.get(), weight.get(), bias.get(), training);
  check::not_mkldnn(input.get());
  put(results, at::_ops::_native_batch_norm_legit_no_stats::call(
      input.get(), weight.get(), bias.get(), training, momentum, eps));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _native_batch_norm_legit.no_stats_out(Tensor input, Tensor? weight, Tensor? bias, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__native_batch_norm_legit_no_stats_out(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, bool training, double momentum,
    double eps, TensorMut out, TensorMut save_mean, TensorMut save_invstd, Results<>*) try {
  check::batch_norm(input.get(), weight.get(), bias.get(), training);
  check::not_mkldnn(input.get());
  at::_ops::_native_batch_norm_legit_no_stats_out::call(
      input.get(), weight.get(), bias.get(), training, momentum, eps, out.get(), save_mean.get(),
      save_invstd.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out, save_mean, save_invstd)

// _native_batch_norm_legit.out(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, bool training, float momentum, float eps, *, Tensor(d!) out, Tensor(e!) save_mean, Tensor(f!) save_invstd) -> (Tensor(d!), Tensor(e!), Tensor(f!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__native_batch_norm_legit_out(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorMut running_mean,
    TensorMut running_var, bool training, double momentum, double eps, TensorMut out,
    TensorMut save_mean, TensorMut save_invstd, Results<>*) try {
  check::batch_norm(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training);
  check::not_mkldnn(input.get());
  at::_ops::_native_batch_norm_legit_out::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training,
      momentum, eps, out.get(), save_mean.get(), save_invstd.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var, out, save_mean, save_invstd)

// _native_batch_norm_legit_functional(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor running_mean_out, Tensor running_var_out)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__native_batch_norm_legit_functional(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorRef running_mean,
    TensorRef running_var, bool training, double momentum, double eps,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::batch_norm(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training);
  check::not_mkldnn(input.get());
  put(results, at::_ops::_native_batch_norm_legit_functional::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training,
      momentum, eps));
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var)

// _native_batch_norm_legit_no_training(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__native_batch_norm_legit_no_training(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorRef running_mean,
    TensorRef running_var, double momentum, double eps,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::batch_norm(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), false);
  check::not_mkldnn(input.get());
  put(results, at::_ops::_native_batch_norm_legit_no_training::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), momentum, eps));
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var)

// _native_batch_norm_legit_no_training.out(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__native_batch_norm_legit_no_training_out(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorRef running_mean,
    TensorRef running_var, double momentum, double eps, TensorMut out0, TensorMut out1,
    TensorMut out2, Results<>*) try {
  check::batch_norm(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), false);
  check::not_mkldnn(input.get());
  at::_ops::_native_batch_norm_legit_no_training_out::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), momentum, eps,
      out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var, out0, out1, out2)

// native_channel_shuffle(Tensor self, SymInt groups) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_channel_shuffle(
    TensorRef input, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::native_channel_shuffle::call(input.get(), groups));
  return ok;
}
SCONCE_CATCH(input)

// native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_native_dropout(
    TensorRef self, double p, Maybe<bool> train, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::native_dropout::call(self.get(), p, train.get()));
  return ok;
}
SCONCE_CATCH(self)

// native_dropout.out(Tensor input, float p, bool? train, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_dropout_out(
    TensorRef self, double p, Maybe<bool> train, TensorMut out0, TensorMut out1, Results<>*) try {
  Written written_out0{"native_dropout.out", out0};
  Written written_out1{"native_dropout.out", out1};
  Outputs outputs{"native_dropout.out", {&out0, &out1}, {self}};
  at::_ops::native_dropout_out::call(self.get(), p, train.get(), out0.get(), out1.get());
  outputs.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1)

// native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_dropout_backward(
    TensorRef grad_output, TensorRef mask, double scale, Results<at::Tensor>* results) try {
  put(results, at::_ops::native_dropout_backward::call(grad_output.get(), mask.get(), scale));
  return ok;
}
SCONCE_CATCH(grad_output, mask)

// native_dropout_backward.out(Tensor grad_output, Tensor mask, float scale, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_dropout_backward_out(
    TensorRef grad_output, TensorRef mask, double scale, TensorMut out, Results<>*) try {
  at::_ops::native_dropout_backward_out::call(grad_output.get(), mask.get(), scale, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, mask, out)

// native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_group_norm(
    TensorRef self, Maybe<TensorRef> weight, Maybe<TensorRef> bias, int64_t n, int64_t c,
    int64_t hx_w, int64_t group, double eps,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::groups(self.get(), n, c, hx_w);
  put(results, at::_ops::native_group_norm::call(
      self.get(), weight.get(), bias.get(), n, c, hx_w, group, eps));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// native_group_norm.out(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_group_norm_out(
    TensorRef self, Maybe<TensorRef> weight, Maybe<TensorRef> bias, int64_t n, int64_t c,
    int64_t hx_w, int64_t group, double eps, TensorMut out0, TensorMut out1, TensorMut out2,
    Results<>*) try {
  check::groups(self.get(), n, c, hx_w);
  Written written_out0{"native_group_norm.out", out0};
  Written written_out1{"native_group_norm.out", out1};
  Written written_out2{"native_group_norm.out", out2};
  Outputs outputs{"native_group_norm.out", {&out0, &out1, &out2}, {self, weight, bias}};
  at::_ops::native_group_norm_out::call(
      self.get(), weight.get(), bias.get(), n, c, hx_w, group, eps, out0.get(), out1.get(),
      out2.get());
  outputs.finish();
  written_out2.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, out0, out1, out2)

// native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_group_norm_backward(
    TensorRef grad_out, TensorRef input, TensorRef mean, TensorRef rstd, Maybe<TensorRef> weight,
    int64_t n, int64_t c, int64_t hx_w, int64_t group, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::native_group_norm_backward::call(
      grad_out.get(), input.get(), mean.get(), rstd.get(), weight.get(), n, c, hx_w, group,
      output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_out, input, mean, rstd, weight)

// native_group_norm_backward.out(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_group_norm_backward_out(
    TensorRef grad_out, TensorRef input, TensorRef mean, TensorRef rstd, Maybe<TensorRef> weight,
    int64_t n, int64_t c, int64_t hx_w, int64_t group, Flags<3> output_mask, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::native_group_norm_backward_out::call(
      grad_out.get(), input.get(), mean.get(), rstd.get(), weight.get(), n, c, hx_w, group,
      output_mask.get(), out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(grad_out, input, mean, rstd, weight, out0, out1, out2)

// native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_layer_norm(
    TensorRef self, Ints normalized_shape, Maybe<TensorRef> weight, Maybe<TensorRef> bias,
    double eps, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::native_layer_norm::call(
      self.get(), symbolic(normalized_shape), weight.get(), bias.get(), eps));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// native_layer_norm.out(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_layer_norm_out(
    TensorRef self, Ints normalized_shape, Maybe<TensorRef> weight, Maybe<TensorRef> bias,
    double eps, TensorMut out0, TensorMut out1, TensorMut out2, Results<>*) try {
  Written written_out0{"native_layer_norm.out", out0};
  Written written_out1{"native_layer_norm.out", out1};
  Written written_out2{"native_layer_norm.out", out2};
  Outputs outputs{"native_layer_norm.out", {&out0, &out1, &out2}, {self, weight, bias}};
  at::_ops::native_layer_norm_out::call(
      self.get(), symbolic(normalized_shape), weight.get(), bias.get(), eps, out0.get(), out1.get(),
      out2.get());
  outputs.finish();
  written_out2.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, out0, out1, out2)

// native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_layer_norm_backward(
    TensorRef grad_out, TensorRef input, Ints normalized_shape, TensorRef mean, TensorRef rstd,
    Maybe<TensorRef> weight, Maybe<TensorRef> bias, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::native_layer_norm_backward::call(
      grad_out.get(), input.get(), symbolic(normalized_shape), mean.get(), rstd.get(), weight.get(),
      bias.get(), output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_out, input, mean, rstd, weight, bias)

// native_layer_norm_backward.out(Tensor grad_out, Tensor input, SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_layer_norm_backward_out(
    TensorRef grad_out, TensorRef input, Ints normalized_shape, TensorRef mean, TensorRef rstd,
    Maybe<TensorRef> weight, Maybe<TensorRef> bias, Flags<3> output_mask, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::native_layer_norm_backward_out::call(
      grad_out.get(), input.get(), symbolic(normalized_shape), mean.get(), rstd.get(), weight.get(),
      bias.get(), output_mask.get(), out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(grad_out, input, mean, rstd, weight, bias, out0, out1, out2)

// _native_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, bool need_weights=True, bool average_attn_weights=True, int? mask_type=None) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__native_multi_head_attention(
    TensorRef query, TensorRef key, TensorRef value, int64_t embed_dim, int64_t num_head,
    TensorRef qkv_weight, TensorRef qkv_bias, TensorRef proj_weight, TensorRef proj_bias,
    Maybe<TensorRef> mask, bool need_weights, bool average_attn_weights, Maybe<int64_t> mask_type,
    Results<at::Tensor, at::Tensor>* results) try {
  check::attention_heads(num_head, qkv_weight.get(), qkv_bias.get());
  put(results, at::_ops::_native_multi_head_attention::call(
      query.get(), key.get(), value.get(), embed_dim, num_head, qkv_weight.get(), qkv_bias.get(),
      proj_weight.get(), proj_bias.get(), mask.get(), need_weights, average_attn_weights,
      mask_type.get()));
  return ok;
}
SCONCE_CATCH(query, key, value, qkv_weight, qkv_bias, proj_weight, proj_bias, mask)

// _native_multi_head_attention.out(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, bool need_weights=True, bool average_attn_weights=True, int? mask_type=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__native_multi_head_attention_out(
    TensorRef query, TensorRef key, TensorRef value, int64_t embed_dim, int64_t num_head,
    TensorRef qkv_weight, TensorRef qkv_bias, TensorRef proj_weight, TensorRef proj_bias,
    Maybe<TensorRef> mask, bool need_weights, bool average_attn_weights, Maybe<int64_t> mask_type,
    TensorMut out0, TensorMut out1, Results<>*) try {
  check::attention_heads(num_head, qkv_weight.get(), qkv_bias.get());
  at::_ops::_native_multi_head_attention_out::call(
      query.get(), key.get(), value.get(), embed_dim, num_head, qkv_weight.get(), qkv_bias.get(),
      proj_weight.get(), proj_bias.get(), mask.get(), need_weights, average_attn_weights,
      mask_type.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(query, key, value, qkv_weight, qkv_bias, proj_weight, proj_bias, mask, out0, out1)

// native_norm(Tensor self, Scalar p=2) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_norm(
    TensorRef input, Scalar p, Results<at::Tensor>* results) try {
  put(results, at::_ops::native_norm::call(input.get(), p.get()));
  return ok;
}
SCONCE_CATCH(input)

// native_norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, ScalarType? dtype) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_norm_ScalarOpt_dim_dtype(
    TensorRef input, Maybe<Scalar> p, Ints dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::native_norm_ScalarOpt_dim_dtype::call(
      input.get(), p.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// native_norm.ScalarOpt_dim_dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, ScalarType? dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_norm_ScalarOpt_dim_dtype_out(
    TensorRef input, Maybe<Scalar> p, Ints dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  at::_ops::native_norm_ScalarOpt_dim_dtype_out::call(
      input.get(), p.get(), dim.get(), keepdim, dtype.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// native_norm.out(Tensor self, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_native_norm_out(
    TensorRef input, Scalar p, TensorMut out, Results<>*) try {
  at::_ops::native_norm_out::call(input.get(), p.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
