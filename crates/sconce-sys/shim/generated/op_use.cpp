// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _use_cudnn_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank) -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__use_cudnn_ctc_loss(
    TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    Results<bool>* results) try {
  put(results, at::_ops::_use_cudnn_ctc_loss::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank));
  return ok;
}
SCONCE_CATCH(log_probs, targets)

// _use_cudnn_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank) -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__use_cudnn_ctc_loss_Tensor(
    TensorRef log_probs, TensorRef targets, TensorRef input_lengths, TensorRef target_lengths,
    int64_t blank, Results<bool>* results) try {
  put(results, at::_ops::_use_cudnn_ctc_loss_Tensor::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank));
  return ok;
}
SCONCE_CATCH(log_probs, targets, input_lengths, target_lengths)

// _use_cudnn_rnn_flatten_weight() -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__use_cudnn_rnn_flatten_weight(
    Results<bool>* results) try {
  put(results, at::_ops::_use_cudnn_rnn_flatten_weight::call());
  return ok;
}
SCONCE_CATCH()

// _use_miopen_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank) -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__use_miopen_ctc_loss(
    TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    Results<bool>* results) try {
  put(results, at::_ops::_use_miopen_ctc_loss::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank));
  return ok;
}
SCONCE_CATCH(log_probs, targets)

// _use_miopen_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank) -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__use_miopen_ctc_loss_Tensor(
    TensorRef log_probs, TensorRef targets, TensorRef input_lengths, TensorRef target_lengths,
    int64_t blank, Results<bool>* results) try {
  put(results, at::_ops::_use_miopen_ctc_loss_Tensor::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank));
  return ok;
}
SCONCE_CATCH(log_probs, targets, input_lengths, target_lengths)

}  // namespace sconce
