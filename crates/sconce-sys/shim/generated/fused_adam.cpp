// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _fused_adam(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)
SCONCE_EXPORT Status sconce_op__fused_adam(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, double lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Results<std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_fused_adam::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr, beta1, beta2, weight_decay, eps, amsgrad, maximize, grad_scale.get(),
      found_inf.get()));
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, grad_scale, found_inf)

// _fused_adam.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)
SCONCE_EXPORT Status sconce_op__fused_adam_tensor_lr(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, TensorRef lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Results<std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_fused_adam_tensor_lr::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr.get(), beta1, beta2, weight_decay, eps, amsgrad, maximize,
      grad_scale.get(), found_inf.get()));
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, lr, grad_scale, found_inf)

// _fused_adam_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
SCONCE_EXPORT Status sconce_op__fused_adam_(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, double lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Results<>*) try {
  at::_ops::_fused_adam_::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr, beta1, beta2, weight_decay, eps, amsgrad, maximize, grad_scale.get(),
      found_inf.get());
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, grad_scale, found_inf)

// _fused_adam_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
SCONCE_EXPORT Status sconce_op__fused_adam__tensor_lr(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, TensorRef lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Results<>*) try {
  at::_ops::_fused_adam__tensor_lr::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr.get(), beta1, beta2, weight_decay, eps, amsgrad, maximize,
      grad_scale.get(), found_inf.get());
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, lr, grad_scale, found_inf)

// _fused_adam.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__fused_adam_out(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, double lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Tensors out, Results<>*) try {
  at::_ops::_fused_adam_out::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr, beta1, beta2, weight_decay, eps, amsgrad, maximize, grad_scale.get(),
      found_inf.get(), out.get());
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, grad_scale, found_inf, out)

// _fused_adam.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__fused_adam_tensor_lr_out(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, TensorRef lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Tensors out, Results<>*) try {
  at::_ops::_fused_adam_tensor_lr_out::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr.get(), beta1, beta2, weight_decay, eps, amsgrad, maximize,
      grad_scale.get(), found_inf.get(), out.get());
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, lr, grad_scale, found_inf,
    out)

// _fused_adamw(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)
SCONCE_EXPORT Status sconce_op__fused_adamw(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, double lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Results<std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_fused_adamw::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr, beta1, beta2, weight_decay, eps, amsgrad, maximize, grad_scale.get(),
      found_inf.get()));
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, grad_scale, found_inf)

// _fused_adamw.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)
SCONCE_EXPORT Status sconce_op__fused_adamw_tensor_lr(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, TensorRef lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Results<std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_fused_adamw_tensor_lr::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr.get(), beta1, beta2, weight_decay, eps, amsgrad, maximize,
      grad_scale.get(), found_inf.get()));
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, lr, grad_scale, found_inf)

// _fused_adamw_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
SCONCE_EXPORT Status sconce_op__fused_adamw_(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, double lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Results<>*) try {
  at::_ops::_fused_adamw_::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr, beta1, beta2, weight_decay, eps, amsgrad, maximize, grad_scale.get(),
      found_inf.get());
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, grad_scale, found_inf)

// _fused_adamw_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
SCONCE_EXPORT Status sconce_op__fused_adamw__tensor_lr(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, TensorRef lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Results<>*) try {
  at::_ops::_fused_adamw__tensor_lr::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr.get(), beta1, beta2, weight_decay, eps, amsgrad, maximize,
      grad_scale.get(), found_inf.get());
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, lr, grad_scale, found_inf)

// _fused_adamw.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__fused_adamw_out(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, double lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Tensors out, Results<>*) try {
  at::_ops::_fused_adamw_out::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr, beta1, beta2, weight_decay, eps, amsgrad, maximize, grad_scale.get(),
      found_inf.get(), out.get());
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, grad_scale, found_inf, out)

// _fused_adamw.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__fused_adamw_tensor_lr_out(
    Tensors input, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, Tensors max_exp_avg_sqs,
    Tensors state_steps, TensorRef lr, double beta1, double beta2, double weight_decay, double eps,
    bool amsgrad, bool maximize, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Tensors out, Results<>*) try {
  at::_ops::_fused_adamw_tensor_lr_out::call(
      input.get(), grads.get(), exp_avgs.get(), exp_avg_sqs.get(), max_exp_avg_sqs.get(),
      state_steps.get(), lr.get(), beta1, beta2, weight_decay, eps, amsgrad, maximize,
      grad_scale.get(), found_inf.get(), out.get());
  return ok;
}
SCONCE_CATCH(
    input, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, lr, grad_scale, found_inf,
    out)

}  // namespace sconce
