// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_instance_norm(
    TensorRef self, Maybe<TensorRef> weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, bool use_input_stats, double momentum, double eps,
    bool cudnn_enabled, Results<at::Tensor>* results) try {
  check::mkldnn_batch_norm(
      self.get(), weight.get(), bias.get(), running_mean.get(), running_var.get());
  check::running_variance(self.get(), running_var.get(), use_input_stats, true);
  put(results, at::_ops::instance_norm::call(
      self.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), use_input_stats,
      momentum, eps, cudnn_enabled));
  return ok;
}
SCONCE_CATCH(self, weight, bias, running_mean, running_var)

}  // namespace sconce
