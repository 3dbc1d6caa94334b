// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm(
    TensorRef self, Maybe<TensorRef> weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, bool training, double momentum, double eps, bool cudnn_enabled,
    Results<at::Tensor>* results) try {
  check::mkldnn_batch_norm(
      self.get(), weight.get(), bias.get(), running_mean.get(), running_var.get());
  check::running_variance(self.get(), running_var.get(), training);
  guard::statistics guard_0{self, weight, running_mean, running_var, training};
  put(results, at::_ops::batch_norm::call(
      self.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training,
      momentum, eps, cudnn_enabled));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, running_mean, running_var)

// batch_norm_backward(Tensor grad_out, Tensor input, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, bool update, float eps, bool[3] output_mask, Tensor reserve) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_backward(
    TensorRef grad_out, TensorRef input, TensorRef weight, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, Maybe<TensorRef> save_mean, Maybe<TensorRef> save_var,
    bool update, double eps, Flags<3> output_mask, TensorRef reserve,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::batch_norm_backward::call(
      grad_out.get(), input.get(), weight.get(), running_mean.get(), running_var.get(),
      save_mean.get(), save_var.get(), update, eps, output_mask.get(), reserve.get()));
  return ok;
}
SCONCE_CATCH(grad_out, input, weight, running_mean, running_var, save_mean, save_var, reserve)

// batch_norm_backward_elemt(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_backward_elemt(
    TensorRef grad_out, TensorRef input, TensorRef mean, TensorRef invstd, Maybe<TensorRef> weight,
    TensorRef sum_dy, TensorRef sum_dy_xmu, TensorRef count, Results<at::Tensor>* results) try {
  put(results, at::_ops::batch_norm_backward_elemt::call(
      grad_out.get(), input.get(), mean.get(), invstd.get(), weight.get(), sum_dy.get(),
      sum_dy_xmu.get(), count.get()));
  return ok;
}
SCONCE_CATCH(grad_out, input, mean, invstd, weight, sum_dy, sum_dy_xmu, count)

// batch_norm_backward_elemt.out(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_backward_elemt_out(
    TensorRef grad_out, TensorRef input, TensorRef mean, TensorRef invstd, Maybe<TensorRef> weight,
    TensorRef sum_dy, TensorRef sum_dy_xmu, TensorRef count, TensorMut out, Results<>*) try {
  at::_ops::batch_norm_backward_elemt_out::call(
      grad_out.get(), input.get(), mean.get(), invstd.get(), weight.get(), sum_dy.get(),
      sum_dy_xmu.get(), count.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_out, input, mean, invstd, weight, sum_dy, sum_dy_xmu, count, out)

// batch_norm_backward_reduce(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, bool input_g, bool weight_g, bool bias_g) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_backward_reduce(
    TensorRef grad_out, TensorRef input, TensorRef mean, TensorRef invstd, Maybe<TensorRef> weight,
    bool input_g, bool weight_g, bool bias_g,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::batch_norm_backward_reduce::call(
      grad_out.get(), input.get(), mean.get(), invstd.get(), weight.get(), input_g, weight_g,
      bias_g));
  return ok;
}
SCONCE_CATCH(grad_out, input, mean, invstd, weight)

// batch_norm_backward_reduce.out(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, bool input_g, bool weight_g, bool bias_g, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_backward_reduce_out(
    TensorRef grad_out, TensorRef input, TensorRef mean, TensorRef invstd, Maybe<TensorRef> weight,
    bool input_g, bool weight_g, bool bias_g, TensorMut out0, TensorMut out1, TensorMut out2,
    TensorMut out3, Results<>*) try {
  at::_ops::batch_norm_backward_reduce_out::call(
      grad_out.get(), input.get(), mean.get(), invstd.get(), weight.get(), input_g, weight_g,
      bias_g, out0.get(), out1.get(), out2.get(), out3.get());
  return ok;
}
SCONCE_CATCH(grad_out, input, mean, invstd, weight, out0, out1, out2, out3)

// batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_elemt(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorRef mean,
    TensorRef invstd, double eps, Results<at::Tensor>* results) try {
  put(results, at::_ops::batch_norm_elemt::call(
      input.get(), weight.get(), bias.get(), mean.get(), invstd.get(), eps));
  return ok;
}
SCONCE_CATCH(input, weight, bias, mean, invstd)

// batch_norm_elemt.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_elemt_out(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorRef mean,
    TensorRef invstd, double eps, TensorMut out, Results<>*) try {
  at::_ops::batch_norm_elemt_out::call(
      input.get(), weight.get(), bias.get(), mean.get(), invstd.get(), eps, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, mean, invstd, out)

// batch_norm_gather_stats(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, int count) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_gather_stats(
    TensorRef input, TensorRef mean, TensorRef invstd, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, double momentum, double eps, int64_t count,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::batch_norm_gather_stats::call(
      input.get(), mean.get(), invstd.get(), running_mean.get(), running_var.get(), momentum, eps,
      count));
  return ok;
}
SCONCE_CATCH(input, mean, invstd, running_mean, running_var)

// batch_norm_gather_stats.out(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, int count, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_gather_stats_out(
    TensorRef input, TensorRef mean, TensorRef invstd, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, double momentum, double eps, int64_t count, TensorMut out0,
    TensorMut out1, Results<>*) try {
  at::_ops::batch_norm_gather_stats_out::call(
      input.get(), mean.get(), invstd.get(), running_mean.get(), running_var.get(), momentum, eps,
      count, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, mean, invstd, running_mean, running_var, out0, out1)

// batch_norm_gather_stats_with_counts(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, Tensor counts) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_gather_stats_with_counts(
    TensorRef input, TensorRef mean, TensorRef invstd, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, double momentum, double eps, TensorRef counts,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::batch_norm_gather_stats_with_counts::call(
      input.get(), mean.get(), invstd.get(), running_mean.get(), running_var.get(), momentum, eps,
      counts.get()));
  return ok;
}
SCONCE_CATCH(input, mean, invstd, running_mean, running_var, counts)

// batch_norm_gather_stats_with_counts.out(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, Tensor counts, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_gather_stats_with_counts_out(
    TensorRef input, TensorRef mean, TensorRef invstd, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, double momentum, double eps, TensorRef counts, TensorMut out0,
    TensorMut out1, Results<>*) try {
  at::_ops::batch_norm_gather_stats_with_counts_out::call(
      input.get(), mean.get(), invstd.get(), running_mean.get(), running_var.get(), momentum, eps,
      counts.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, mean, invstd, running_mean, running_var, counts, out0, out1)

// _batch_norm_impl_index(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> (Tensor, Tensor, Tensor, Tensor, int)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__batch_norm_impl_index(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, bool training, double momentum, double eps, bool cudnn_enabled,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, int64_t>* results) try {
  check::mkldnn_batch_norm(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get());
  check::running_variance(input.get(), running_var.get(), training);
  put(results, at::_ops::_batch_norm_impl_index::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), training,
      momentum, eps, cudnn_enabled));
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var)

// _batch_norm_impl_index_backward(int impl_index, Tensor input, Tensor grad_output, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var_transform, bool train, float eps, bool[3] output_mask, Tensor reservedSpace) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__batch_norm_impl_index_backward(
    int64_t impl_index, TensorRef input, TensorRef grad_output, Maybe<TensorRef> weight,
    Maybe<TensorRef> running_mean, Maybe<TensorRef> running_var, Maybe<TensorRef> save_mean,
    Maybe<TensorRef> save_var_transform, bool train, double eps, Flags<3> output_mask,
    TensorRef reserved_space, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_batch_norm_impl_index_backward::call(
      impl_index, input.get(), grad_output.get(), weight.get(), running_mean.get(),
      running_var.get(), save_mean.get(), save_var_transform.get(), train, eps, output_mask.get(),
      reserved_space.get()));
  return ok;
}
SCONCE_CATCH(
    input, grad_output, weight, running_mean, running_var, save_mean, save_var_transform,
    reserved_space)

// _batch_norm_no_update(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__batch_norm_no_update(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, double momentum, double eps,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::batch_norm(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), false);
  check::not_mkldnn(input.get());
  put(results, at::_ops::_batch_norm_no_update::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), momentum, eps));
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var)

// _batch_norm_no_update.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, float momentum, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__batch_norm_no_update_out(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, double momentum, double eps, TensorMut out0, TensorMut out1,
    TensorMut out2, TensorMut out3, Results<>*) try {
  check::batch_norm(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), false);
  check::not_mkldnn(input.get());
  at::_ops::_batch_norm_no_update_out::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), momentum, eps,
      out0.get(), out1.get(), out2.get(), out3.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var, out0, out1, out2, out3)

// batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_stats(
    TensorRef input, double eps, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::batch_norm_stats::call(input.get(), eps));
  return ok;
}
SCONCE_CATCH(input)

// batch_norm_stats.out(Tensor input, float eps, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_stats_out(
    TensorRef input, double eps, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::batch_norm_stats_out::call(input.get(), eps, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, out0, out1)

// batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_update_stats(
    TensorRef input, Maybe<TensorRef> running_mean, Maybe<TensorRef> running_var, double momentum,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::batch_norm_update_stats::call(
      input.get(), running_mean.get(), running_var.get(), momentum));
  return ok;
}
SCONCE_CATCH(input, running_mean, running_var)

// batch_norm_update_stats.out(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_batch_norm_update_stats_out(
    TensorRef input, Maybe<TensorRef> running_mean, Maybe<TensorRef> running_var, double momentum,
    TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::batch_norm_update_stats_out::call(
      input.get(), running_mean.get(), running_var.get(), momentum, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, running_mean, running_var, out0, out1)

// _batch_norm_with_update(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__batch_norm_with_update(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorMut running_mean,
    TensorMut running_var, double momentum, double eps,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::batch_norm(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), true);
  check::not_mkldnn(input.get());
  put(results, at::_ops::_batch_norm_with_update::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), momentum, eps));
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var)

// _batch_norm_with_update.out(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, float momentum, float eps, *, Tensor(d!) out, Tensor(e!) save_mean, Tensor(f!) save_invstd, Tensor(g!) reserve) -> (Tensor(d!), Tensor(e!), Tensor(f!), Tensor(g!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__batch_norm_with_update_out(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorMut running_mean,
    TensorMut running_var, double momentum, double eps, TensorMut out, TensorMut save_mean,
    TensorMut save_invstd, TensorMut reserve, Results<>*) try {
  check::batch_norm(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), true);
  check::not_mkldnn(input.get());
  at::_ops::_batch_norm_with_update_out::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), momentum, eps,
      out.get(), save_mean.get(), save_invstd.get(), reserve.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var, out, save_mean, save_invstd, reserve)

// _batch_norm_with_update_functional(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor, Tensor running_mean_out, Tensor running_var_out)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__batch_norm_with_update_functional(
    TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorRef running_mean,
    TensorRef running_var, double momentum, double eps,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::batch_norm(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), true);
  check::not_mkldnn(input.get());
  put(results, at::_ops::_batch_norm_with_update_functional::call(
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), momentum, eps));
  return ok;
}
SCONCE_CATCH(input, weight, bias, running_mean, running_var)

}  // namespace sconce
