// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__ctc_loss(
    TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    bool zero_infinity, Results<at::Tensor, at::Tensor>* results) try {
  check::ctc_targets(log_probs.get(), targets.get(), target_lengths.get());
  guard::cleared guard_0{};
  put(results, at::_ops::_ctc_loss::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      zero_infinity));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(log_probs, targets)

// _ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__ctc_loss_Tensor(
    TensorRef log_probs, TensorRef targets, TensorRef input_lengths, TensorRef target_lengths,
    int64_t blank, bool zero_infinity, Results<at::Tensor, at::Tensor>* results) try {
  check::ctc_targets(log_probs.get(), targets.get(), target_lengths.get());
  guard::cleared guard_0{};
  put(results, at::_ops::_ctc_loss_Tensor::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      zero_infinity));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(log_probs, targets, input_lengths, target_lengths)

// _ctc_loss.Tensor_out(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__ctc_loss_Tensor_out(
    TensorRef log_probs, TensorRef targets, TensorRef input_lengths, TensorRef target_lengths,
    int64_t blank, bool zero_infinity, TensorMut out0, TensorMut out1, Results<>*) try {
  check::ctc_targets(log_probs.get(), targets.get(), target_lengths.get());
  guard::cleared guard_0{};
  at::_ops::_ctc_loss_Tensor_out::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      zero_infinity, out0.get(), out1.get());
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(log_probs, targets, input_lengths, target_lengths, out0, out1)

// _ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__ctc_loss_out(
    TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    bool zero_infinity, TensorMut out0, TensorMut out1, Results<>*) try {
  check::ctc_targets(log_probs.get(), targets.get(), target_lengths.get());
  guard::cleared guard_0{};
  at::_ops::_ctc_loss_out::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      zero_infinity, out0.get(), out1.get());
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(log_probs, targets, out0, out1)

// ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_ctc_loss_IntList(
    TensorRef self, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    int64_t reduction, bool zero_infinity, Results<at::Tensor>* results) try {
  check::ctc_targets(self.get(), targets.get(), target_lengths.get());
  put(results, at::_ops::ctc_loss_IntList::call(
      self.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank, reduction,
      zero_infinity));
  return ok;
}
SCONCE_CATCH(self, targets)

// ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_ctc_loss_Tensor(
    TensorRef self, TensorRef targets, TensorRef input_lengths, TensorRef target_lengths,
    int64_t blank, int64_t reduction, bool zero_infinity, Results<at::Tensor>* results) try {
  check::ctc_targets(self.get(), targets.get(), target_lengths.get());
  put(results, at::_ops::ctc_loss_Tensor::call(
      self.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank, reduction,
      zero_infinity));
  return ok;
}
SCONCE_CATCH(self, targets, input_lengths, target_lengths)

// _ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__ctc_loss_backward(
    TensorRef grad, TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths,
    TensorRef neg_log_likelihood, TensorRef log_alpha, int64_t blank, bool zero_infinity,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_ctc_loss_backward::call(
      grad.get(), log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(),
      neg_log_likelihood.get(), log_alpha.get(), blank, zero_infinity));
  return ok;
}
SCONCE_CATCH(grad, log_probs, targets, neg_log_likelihood, log_alpha)

// _ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__ctc_loss_backward_Tensor(
    TensorRef grad, TensorRef log_probs, TensorRef targets, TensorRef input_lengths,
    TensorRef target_lengths, TensorRef neg_log_likelihood, TensorRef log_alpha, int64_t blank,
    bool zero_infinity, Results<at::Tensor>* results) try {
  put(results, at::_ops::_ctc_loss_backward_Tensor::call(
      grad.get(), log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(),
      neg_log_likelihood.get(), log_alpha.get(), blank, zero_infinity));
  return ok;
}
SCONCE_CATCH(
    grad, log_probs, targets, input_lengths, target_lengths, neg_log_likelihood, log_alpha)

// _ctc_loss_backward.out(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__ctc_loss_backward_out(
    TensorRef grad, TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths,
    TensorRef neg_log_likelihood, TensorRef log_alpha, int64_t blank, bool zero_infinity,
    TensorMut out, Results<>*) try {
  at::_ops::_ctc_loss_backward_out::call(
      grad.get(), log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(),
      neg_log_likelihood.get(), log_alpha.get(), blank, zero_infinity, out.get());
  return ok;
}
SCONCE_CATCH(grad, log_probs, targets, neg_log_likelihood, log_alpha, out)

}  // namespace sconce
