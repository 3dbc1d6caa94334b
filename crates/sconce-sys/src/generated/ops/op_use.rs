// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_use_cudnn_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank) -> bool`
pub static _use_cudnn_ctc_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut i64,
    ) -> Status,
> = Function::op("_use_cudnn_ctc_loss");

/// `_use_cudnn_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank) -> bool`
pub static _use_cudnn_ctc_loss_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut i64,
    ) -> Status,
> = Function::op("_use_cudnn_ctc_loss.Tensor");

/// `_use_cudnn_rnn_flatten_weight() -> bool`
pub static _use_cudnn_rnn_flatten_weight: Function<
    unsafe extern "C" fn(*mut i64) -> Status,
> = Function::op("_use_cudnn_rnn_flatten_weight");

/// `_use_miopen_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank) -> bool`
pub static _use_miopen_ctc_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut i64,
    ) -> Status,
> = Function::op("_use_miopen_ctc_loss");

/// `_use_miopen_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank) -> bool`
pub static _use_miopen_ctc_loss_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut i64,
    ) -> Status,
> = Function::op("_use_miopen_ctc_loss.Tensor");
