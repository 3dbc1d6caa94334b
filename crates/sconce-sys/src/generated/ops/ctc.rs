// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
pub static _ctc_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_ctc_loss");

/// `_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
pub static _ctc_loss_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_ctc_loss.Tensor");

/// `_ctc_loss.Tensor_out(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _ctc_loss_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_ctc_loss.Tensor_out").effect(Effect::Outputs);

/// `_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _ctc_loss_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_ctc_loss.out").effect(Effect::Outputs);

/// `ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
pub static ctc_loss_IntList: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        Code,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("ctc_loss.IntList");

/// `ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
pub static ctc_loss_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        Code,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("ctc_loss.Tensor");

/// `_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor`
pub static _ctc_loss_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorRef,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_ctc_loss_backward");

/// `_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor`
pub static _ctc_loss_backward_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_ctc_loss_backward.Tensor");

/// `_ctc_loss_backward.out(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static _ctc_loss_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorRef,
        i64,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_ctc_loss_backward.out").effect(Effect::Outputs);
