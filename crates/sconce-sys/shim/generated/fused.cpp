// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _fused_adagrad(Tensor[] self, Tensor[] grads, Tensor[] state_sums, Tensor[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] state_sums_out, Tensor[] state_steps_out)
SCONCE_EXPORT Status sconce_op__fused_adagrad(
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
SCONCE_EXPORT Status sconce_op__fused_adagrad_tensor_lr(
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
SCONCE_EXPORT Status sconce_op__fused_adagrad_(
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
SCONCE_EXPORT Status sconce_op__fused_adagrad__tensor_lr(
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
SCONCE_EXPORT Status sconce_op__fused_adagrad_out(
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
SCONCE_EXPORT Status sconce_op__fused_adagrad_tensor_lr_out(
    Tensors input, Tensors grads, Tensors state_sums, Tensors state_steps, TensorRef lr,
    double lr_decay, double weight_decay, double eps, bool maximize, Maybe<TensorRef> grad_scale,
    Maybe<TensorRef> found_inf, Tensors out, Results<>*) try {
  at::_ops::_fused_adagrad_tensor_lr_out::call(
      input.get(), grads.get(), state_sums.get(), state_steps.get(), lr.get(), lr_decay,
      weight_decay, eps, maximize, grad_scale.get(), found_inf.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, grads, state_sums, state_steps, lr, grad_scale, found_inf, out)

}  // namespace sconce
