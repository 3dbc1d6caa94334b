// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _fused_adagrad(Tensor[] self, Tensor[] grads, Tensor[] state_sums, Tensor[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] state_sums_out, Tensor[] state_steps_out)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adagrad(
    Tensors input, Tensors grads, Tensors state_sums, Tensors state_steps, double lr,
    double lr_decay, double weight_decay, double eps, bool maximize, Maybe<TensorRef> grad_scale,
    Maybe<TensorRef> found_inf,
    Results<std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_fused_adagrad::call(
      input.get(), grads.get(), state_sums.get(), state_steps.get(), lr, lr_decay, weight_decay,
      eps, maximize, grad_scale.get(), found_inf.get()));
  return ok;
}
SCONCE_CATCH(input, grads, state_sums, state_steps, grad_scale, found_inf)

// _fused_adagrad.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] state_sums_out)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adagrad_tensor_lr(
    Tensors input, Tensors grads, Tensors state_sums, Tensors state_steps, TensorRef lr,
    double lr_decay, double weight_decay, double eps, bool maximize, Maybe<TensorRef> grad_scale,
    Maybe<TensorRef> found_inf,
    Results<std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_fused_adagrad_tensor_lr::call(
      input.get(), grads.get(), state_sums.get(), state_steps.get(), lr.get(), lr_decay,
      weight_decay, eps, maximize, grad_scale.get(), found_inf.get()));
  return ok;
}
SCONCE_CATCH(input, grads, state_sums, state_steps, lr, grad_scale, found_inf)

// _fused_adagrad_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor(d!)[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adagrad_(
    Tensors input, Tensors grads, Tensors state_sums, Tensors state_steps, double lr,
    double lr_decay, double weight_decay, double eps, bool maximize, Maybe<TensorRef> grad_scale,
    Maybe<TensorRef> found_inf, Results<>*) try {
  at::_ops::_fused_adagrad_::call(
      input.get(), grads.get(), state_sums.get(), state_steps.get(), lr, lr_decay, weight_decay,
      eps, maximize, grad_scale.get(), found_inf.get());
  return ok;
}
SCONCE_CATCH(input, grads, state_sums, state_steps, grad_scale, found_inf)

// _fused_adagrad_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adagrad__tensor_lr(
    Tensors input, Tensors grads, Tensors state_sums, Tensors state_steps, TensorRef lr,
    double lr_decay, double weight_decay, double eps, bool maximize, Maybe<TensorRef> grad_scale,
    Maybe<TensorRef> found_inf, Results<>*) try {
  at::_ops::_fused_adagrad__tensor_lr::call(
      input.get(), grads.get(), state_sums.get(), state_steps.get(), lr.get(), lr_decay,
      weight_decay, eps, maximize, grad_scale.get(), found_inf.get());
  return ok;
}
SCONCE_CATCH(input, grads, state_sums, state_steps, lr, grad_scale, found_inf)

// _fused_adagrad.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor(d!)[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adagrad_out(
    Tensors input, Tensors grads, Tensors state_sums, Tensors state_steps, double lr,
    double lr_decay, double weight_decay, double eps, bool maximize, Maybe<TensorRef> grad_scale,
    Maybe<TensorRef> found_inf, Tensors out, Results<>*) try {
  at::_ops::_fused_adagrad_out::call(
      input.get(), grads.get(), state_sums.get(), state_steps.get(), lr, lr_decay, weight_decay,
      eps, maximize, grad_scale.get(), found_inf.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, grads, state_sums, state_steps, grad_scale, found_inf, out)

// _fused_adagrad.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adagrad_tensor_lr_out(
    Tensors input, Tensors grads, Tensors state_sums, Tensors state_steps, TensorRef lr,
    double lr_decay, double weight_decay, double eps, bool maximize, Maybe<TensorRef> grad_scale,
    Maybe<TensorRef> found_inf, Tensors out, Results<>*) try {
  at::_ops::_fused_adagrad_tensor_lr_out::call(
      input.get(), grads.get(), state_sums.get(), state_steps.get(), lr.get(), lr_decay,
      weight_decay, eps, maximize, grad_scale.get(), found_inf.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, grads, state_sums, state_steps, lr, grad_scale, found_inf, out)

// _fused_adam(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adam(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adam_tensor_lr(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adam_(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adam__tensor_lr(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adam_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adam_tensor_lr_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adamw(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adamw_tensor_lr(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adamw_(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adamw__tensor_lr(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adamw_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_adamw_tensor_lr_out(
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

// _fused_dropout(Tensor self, float p, Generator? generator=None) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_dropout(
    TensorRef input, double p, Maybe<Generator> generator,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_fused_dropout::call(input.get(), p, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// _fused_dropout.out(Tensor self, float p, Generator? generator=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_dropout_out(
    TensorRef input, double p, Maybe<Generator> generator, TensorMut out0, TensorMut out1,
    Results<>*) try {
  at::_ops::_fused_dropout_out::call(input.get(), p, generator.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, out0, out1)

// fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fused_moving_avg_obs_fake_quant(
    TensorRef self, TensorRef observer_on, TensorRef fake_quant_on, TensorMut running_min,
    TensorMut running_max, TensorMut scale, TensorMut zero_point, double averaging_const,
    int64_t quant_min, int64_t quant_max, int64_t ch_axis, bool per_row_fake_quant,
    bool symmetric_quant, Results<at::Tensor>* results) try {
  check::observer(
      self.get(), running_min.get(), running_max.get(), scale.get(), zero_point.get(), ch_axis,
      per_row_fake_quant);
  Written written_running_min{"fused_moving_avg_obs_fake_quant", running_min};
  Written written_running_max{"fused_moving_avg_obs_fake_quant", running_max};
  Written written_scale{"fused_moving_avg_obs_fake_quant", scale};
  Written written_zero_point{"fused_moving_avg_obs_fake_quant", zero_point};
  guard::cleared guard_0{};
  put(results, at::_ops::fused_moving_avg_obs_fake_quant::call(
      self.get(), observer_on.get(), fake_quant_on.get(), running_min.get(), running_max.get(),
      scale.get(), zero_point.get(), averaging_const, quant_min, quant_max, ch_axis,
      per_row_fake_quant, symmetric_quant));
  guard_0.finish();
  written_zero_point.finish();
  written_scale.finish();
  written_running_max.finish();
  written_running_min.finish();
  return ok;
}
SCONCE_CATCH(self, observer_on, fake_quant_on, running_min, running_max, scale, zero_point)

// _fused_moving_avg_obs_fq_helper(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> (Tensor output, Tensor mask)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_moving_avg_obs_fq_helper(
    TensorRef input, TensorRef observer_on, TensorRef fake_quant_on, TensorMut running_min,
    TensorMut running_max, TensorMut scale, TensorMut zero_point, double averaging_const,
    int64_t quant_min, int64_t quant_max, int64_t ch_axis, bool per_row_fake_quant,
    bool symmetric_quant, Results<at::Tensor, at::Tensor>* results) try {
  check::observer(
      input.get(), running_min.get(), running_max.get(), scale.get(), zero_point.get(), ch_axis,
      per_row_fake_quant);
  guard::cleared guard_0{};
  put(results, at::_ops::_fused_moving_avg_obs_fq_helper::call(
      input.get(), observer_on.get(), fake_quant_on.get(), running_min.get(), running_max.get(),
      scale.get(), zero_point.get(), averaging_const, quant_min, quant_max, ch_axis,
      per_row_fake_quant, symmetric_quant));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(input, observer_on, fake_quant_on, running_min, running_max, scale, zero_point)

// _fused_moving_avg_obs_fq_helper.out(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False, *, Tensor(e!) out0, Tensor(f!) out1) -> (Tensor(e!), Tensor(f!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_moving_avg_obs_fq_helper_out(
    TensorRef input, TensorRef observer_on, TensorRef fake_quant_on, TensorMut running_min,
    TensorMut running_max, TensorMut scale, TensorMut zero_point, double averaging_const,
    int64_t quant_min, int64_t quant_max, int64_t ch_axis, bool per_row_fake_quant,
    bool symmetric_quant, TensorMut out0, TensorMut out1, Results<>*) try {
  check::observer(
      input.get(), running_min.get(), running_max.get(), scale.get(), zero_point.get(), ch_axis,
      per_row_fake_quant);
  guard::cleared guard_0{};
  at::_ops::_fused_moving_avg_obs_fq_helper_out::call(
      input.get(), observer_on.get(), fake_quant_on.get(), running_min.get(), running_max.get(),
      scale.get(), zero_point.get(), averaging_const, quant_min, quant_max, ch_axis,
      per_row_fake_quant, symmetric_quant, out0.get(), out1.get());
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(
    input, observer_on, fake_quant_on, running_min, running_max, scale, zero_point, out0, out1)

// _fused_moving_avg_obs_fq_helper_functional(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor running_min, Tensor running_max, Tensor scale, Tensor zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> (Tensor output, Tensor mask, Tensor running_min_out, Tensor running_max_out, Tensor scale_out, Tensor zero_point_out)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_moving_avg_obs_fq_helper_functional(
    TensorRef input, TensorRef observer_on, TensorRef fake_quant_on, TensorRef running_min,
    TensorRef running_max, TensorRef scale, TensorRef zero_point, double averaging_const,
    int64_t quant_min, int64_t quant_max, int64_t ch_axis, bool per_row_fake_quant,
    bool symmetric_quant,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::observer(
      input.get(), running_min.get(), running_max.get(), scale.get(), zero_point.get(), ch_axis,
      per_row_fake_quant);
  guard::cleared guard_0{};
  put(results, at::_ops::_fused_moving_avg_obs_fq_helper_functional::call(
      input.get(), observer_on.get(), fake_quant_on.get(), running_min.get(), running_max.get(),
      scale.get(), zero_point.get(), averaging_const, quant_min, quant_max, ch_axis,
      per_row_fake_quant, symmetric_quant));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(input, observer_on, fake_quant_on, running_min, running_max, scale, zero_point)

// _fused_rms_norm(Tensor input, int[] normalized_shape, Tensor? weight, float? eps) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_rms_norm(
    TensorRef input, Ints normalized_shape, Maybe<TensorRef> weight, Maybe<double> eps,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_fused_rms_norm::call(
      input.get(), normalized_shape.get(), weight.get(), eps.get()));
  return ok;
}
SCONCE_CATCH(input, weight)

// _fused_rms_norm_backward(Tensor grad_out, Tensor input, int[] normalized_shape, Tensor rstd, Tensor? weight, bool[2] output_mask) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_rms_norm_backward(
    TensorRef grad_out, TensorRef input, Ints normalized_shape, TensorRef rstd,
    Maybe<TensorRef> weight, Flags<2> output_mask, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_fused_rms_norm_backward::call(
      grad_out.get(), input.get(), normalized_shape.get(), rstd.get(), weight.get(),
      output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_out, input, rstd, weight)

// _fused_sdp_choice(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> int
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_sdp_choice(
    TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> attn_mask, double dropout_p,
    bool is_causal, Maybe<double> scale, bool enable_gqa, Results<int64_t>* results) try {
  put(results, at::_ops::_fused_sdp_choice::call(
      query.get(), key.get(), value.get(), attn_mask.get(), dropout_p, is_causal, scale.get(),
      enable_gqa));
  return ok;
}
SCONCE_CATCH(query, key, value, attn_mask)

// _fused_sgd(Tensor[] self, Tensor[] grads, Tensor[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] momentum_buffer_list_out)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_sgd(
    Tensors input, Tensors grads, Tensors momentum_buffer_list, double weight_decay,
    double momentum, double lr, double dampening, bool nesterov, bool maximize, bool is_first_step,
    Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Results<std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_fused_sgd::call(
      input.get(), grads.get(), momentum_buffer_list.get(), weight_decay, momentum, lr, dampening,
      nesterov, maximize, is_first_step, grad_scale.get(), found_inf.get()));
  return ok;
}
SCONCE_CATCH(input, grads, momentum_buffer_list, grad_scale, found_inf)

// _fused_sgd.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] momentum_buffer_list_out)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_sgd_tensor_lr(
    Tensors input, Tensors grads, Tensors momentum_buffer_list, double weight_decay,
    double momentum, TensorRef lr, double dampening, bool nesterov, bool maximize,
    bool is_first_step, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf,
    Results<std::vector<at::Tensor>, std::vector<at::Tensor>, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_fused_sgd_tensor_lr::call(
      input.get(), grads.get(), momentum_buffer_list.get(), weight_decay, momentum, lr.get(),
      dampening, nesterov, maximize, is_first_step, grad_scale.get(), found_inf.get()));
  return ok;
}
SCONCE_CATCH(input, grads, momentum_buffer_list, lr, grad_scale, found_inf)

// _fused_sgd_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_sgd_(
    Tensors input, Tensors grads, Tensors momentum_buffer_list, double weight_decay,
    double momentum, double lr, double dampening, bool nesterov, bool maximize, bool is_first_step,
    Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf, Results<>*) try {
  at::_ops::_fused_sgd_::call(
      input.get(), grads.get(), momentum_buffer_list.get(), weight_decay, momentum, lr, dampening,
      nesterov, maximize, is_first_step, grad_scale.get(), found_inf.get());
  return ok;
}
SCONCE_CATCH(input, grads, momentum_buffer_list, grad_scale, found_inf)

// _fused_sgd_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_sgd__tensor_lr(
    Tensors input, Tensors grads, Tensors momentum_buffer_list, double weight_decay,
    double momentum, TensorRef lr, double dampening, bool nesterov, bool maximize,
    bool is_first_step, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf, Results<>*) try {
  at::_ops::_fused_sgd__tensor_lr::call(
      input.get(), grads.get(), momentum_buffer_list.get(), weight_decay, momentum, lr.get(),
      dampening, nesterov, maximize, is_first_step, grad_scale.get(), found_inf.get());
  return ok;
}
SCONCE_CATCH(input, grads, momentum_buffer_list, lr, grad_scale, found_inf)

// _fused_sgd.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_sgd_out(
    Tensors input, Tensors grads, Tensors momentum_buffer_list, double weight_decay,
    double momentum, double lr, double dampening, bool nesterov, bool maximize, bool is_first_step,
    Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf, Tensors out, Results<>*) try {
  at::_ops::_fused_sgd_out::call(
      input.get(), grads.get(), momentum_buffer_list.get(), weight_decay, momentum, lr, dampening,
      nesterov, maximize, is_first_step, grad_scale.get(), found_inf.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, grads, momentum_buffer_list, grad_scale, found_inf, out)

// _fused_sgd.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fused_sgd_tensor_lr_out(
    Tensors input, Tensors grads, Tensors momentum_buffer_list, double weight_decay,
    double momentum, TensorRef lr, double dampening, bool nesterov, bool maximize,
    bool is_first_step, Maybe<TensorRef> grad_scale, Maybe<TensorRef> found_inf, Tensors out,
    Results<>*) try {
  at::_ops::_fused_sgd_tensor_lr_out::call(
      input.get(), grads.get(), momentum_buffer_list.get(), weight_decay, momentum, lr.get(),
      dampening, nesterov, maximize, is_first_step, grad_scale.get(), found_inf.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, grads, momentum_buffer_list, lr, grad_scale, found_inf, out)

}  // namespace sconce
